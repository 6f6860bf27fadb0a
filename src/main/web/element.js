// <wobble-scene>: loads a scene, and runs and draws it while it is in sight.

import { changeListeners, engine } from "./engine.js";
import { Hand } from "./hand.js";
import { Keys } from "./keys.js";
import { loadGame } from "./loading.js";
import { MARKUP, partOf } from "./markup.js";
import { Panel } from "./panel.js";

/** @typedef {import("./wobble.js").WobbleScene} Player */

/** Pixels: the longest side of the canvas. */
const LONGEST_SIDE = 8192;

const HOW_TO_GRAB = "Enter takes hold of the next body, the arrows move it, and Escape lets go.";

/** Ends an `advance` whose listener has paused the scene. */
const PAUSED = new Error("paused");

/** Any opaque colour of CSS as #rrggbb. Other text stays as it is. @param {string} text */
function inHex(text) {
  const context = document.createElement("canvas").getContext("2d");
  if (!context || !CSS.supports("color", text)) return text;
  context.fillStyle = text;
  return context.fillStyle.startsWith("#") ? context.fillStyle : text;
}

/** There is no DOM on a server or in a worker, and the game calls work without one. */
const Base = globalThis.HTMLElement ?? Object;

/** @implements {Player} */
export class WobbleScene extends Base {
  static observedAttributes = [
    "src",
    "background",
    "layers",
    "region",
    "instruments",
    "trail",
    "newtons",
    "ruler",
    "plot",
    "against",
    "plot-seconds",
  ];

  #root = this.attachShadow({ mode: "open" });
  #canvas;
  #panel;
  #keys;
  #watchers;
  /** @type {{game: import("./wobble.js").Game, viewer: import("./viewer.js").Viewer, hand: Hand} | undefined} */
  #run;
  /** @type {Promise<this> | undefined} */
  #ready;
  /** Ends with the scene that is loaded, or being loaded. */
  #lifetime = new AbortController();
  /** Whether it plays, once that is decided. @type {boolean | undefined} */
  #playing;
  /** Whether the latest load failed. Any change of an attribute then tries again. */
  #failed = false;
  #inSight = false;
  #requested = false;
  /** Milliseconds: when it was last drawn while playing. @type {number | undefined} */
  #lastTime;

  constructor() {
    super();
    this.#root.innerHTML = MARKUP;
    this.#canvas = partOf(this.#root, "canvas", HTMLCanvasElement);
    this.#keys = new Keys(this.#root, (key, down) => {
      this.#run?.game.hold(key, down);
      this.#panel.showHeld(key, down);
    });
    this.#panel = new Panel(this.#root, {
      toggle: () => (this.playing ? this.pause() : this.play()),
      reset: () => this.reset(),
      hold: (key, down) => this.#keys.hold(key, down),
      slide: (index, share) => this.#run?.viewer.slide(index, share),
    });
    // After a click on a button, Space should go to the scene and not press that button again.
    this.#root.addEventListener("click", (event) => {
      if (event instanceof UIEvent && event.detail > 0 && !(event.target instanceof HTMLInputElement)) this.focus();
    });
    this.#canvas.addEventListener("blur", () => this.#canvas.style.removeProperty("--ring"));
    this.#watchers = [
      new ResizeObserver(this.#request),
      new IntersectionObserver((entries) => {
        this.#inSight = entries.at(-1)?.isIntersecting ?? false;
        this.#lastTime = undefined;
        this.#request();
      }),
    ];
  }

  get ready() {
    if (!this.#ready) {
      this.#ready = this.#load();
      // The element shows the error, so nobody has to wait for it.
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  get world() {
    if (!this.#run) throw new Error("The scene has not loaded yet. Wait for the element's `ready` first.");
    return this.#run.game;
  }

  get src() {
    return this.getAttribute("src") ?? "";
  }

  set src(address) {
    this.setAttribute("src", address);
  }

  get playing() {
    return this.#playing ?? false;
  }

  play() {
    this.#setPlaying(true);
  }

  pause() {
    this.#setPlaying(false);
  }

  reset() {
    this.#keys.letGo();
    this.#run?.hand.letGo();
    this.#run?.viewer.reset();
  }

  /** Hands the keyboard to the scene, with no ring around it. @override */
  focus() {
    if (this.#root.activeElement !== this.#canvas) this.#canvas.style.setProperty("--ring", "none");
    this.#canvas.focus({ preventScroll: true });
  }

  connectedCallback() {
    for (const watcher of this.#watchers) watcher.observe(this);
    changeListeners.add(this.#request);
    // A move to a screen of another density changes no size in CSS pixels, but the window reports it.
    addEventListener("resize", this.#request);
    void this.ready;
  }

  disconnectedCallback() {
    for (const watcher of this.#watchers) watcher.disconnect();
    changeListeners.delete(this.#request);
    removeEventListener("resize", this.#request);
    this.#inSight = false;
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (name !== "src" && !this.#failed) {
      this.#attempt(() => this.#dress());
    } else if (this.#ready) {
      this.#ready = undefined;
      void this.ready;
    }
  }

  /** @returns {Promise<this>} */
  async #load() {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    this.#failed = false;
    try {
      // By then a script has set its attributes, and the parser has most likely reached its children.
      const entry = await engine();
      const game = await loadGame(this.getAttribute("src") ?? (await this.#inlineScene()));
      if (!signal.aborted) this.#begin(game, entry.view(game), signal);
    } catch (error) {
      if (!signal.aborted) {
        this.#failed = true;
        this.#run = undefined;
        this.#fail(error);
        throw error;
      }
    }
    return signal.aborted ? this.ready : this;
  }

  async #inlineScene() {
    if (document.readyState === "loading") {
      await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
    }
    const script = this.querySelector('script[type="application/json"]');
    if (!script) throw new Error('A <wobble-scene> needs a src, or its scene in a <script type="application/json">.');
    return new Blob([script.textContent ?? ""]);
  }

  /** @type {(game: Player["world"], viewer: import("./viewer.js").Viewer, signal: AbortSignal) => void} */
  #begin(game, viewer, signal) {
    this.#keys.letGo();
    this.#run = { game, viewer, hand: new Hand(this.#canvas, game, viewer, signal) };
    this.#dress();
    this.#showControls();
    this.#show(true);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#setPlaying(this.#playing ?? !(calm || this.hasAttribute("paused")));
  }

  #dress() {
    const given = Object.fromEntries([...this.attributes].map(({ name, value }) => [name, value]));
    const light = this.#run?.viewer.dress({
      background: "dark",
      layers: "particles springs grid",
      ...given,
      ...(given.background && { background: inHex(given.background) }),
    });
    partOf(this.#root, ".frame", HTMLElement).classList.toggle("light", light ?? false);
    if (this.#run) this.#show(true);
    this.#request();
  }

  /** Shows the running scene, or else the element's children and a notice. @param {boolean} running */
  #show(running) {
    for (const selector of ["canvas", ".panel"]) partOf(this.#root, selector, HTMLElement).hidden = !running;
    for (const selector of ["slot", ".notice"]) partOf(this.#root, selector, HTMLElement).hidden = running;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#show(false);
    partOf(this.#root, ".notice", HTMLElement).textContent = error instanceof Error ? error.message : String(error);
    this.dispatchEvent(new ErrorEvent("error", { error }));
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#lastTime = undefined;
    this.#panel.showPlaying(playing);
    this.#request();
  }

  #request = () => {
    if (this.#run && this.#inSight && !this.#requested && !this.#canvas.hidden) {
      this.#requested = true;
      requestAnimationFrame((time) => {
        this.#attempt(() => this.#inSight && this.#frame(time));
        this.#requested = false;
        if (this.playing) this.#request();
      });
    }
  };

  /** @param {number} time in milliseconds */
  #frame(time) {
    const run = this.#run;
    const context = this.#canvas.getContext("2d");
    if (!run || !context) return;
    if (this.playing) {
      const seconds = Math.max(0, time - (this.#lastTime ?? time)) / 1000;
      this.#lastTime = time;
      try {
        run.game.advance(seconds, () => {
          this.dispatchEvent(new Event("step"));
          if (!this.playing) throw PAUSED;
          run.hand.pull();
          run.viewer.beginStep();
        });
      } catch (error) {
        if (error !== PAUSED) throw error;
      }
    }
    this.#showControls();
    run.hand.span = run.viewer.paint(context, this.#fitCanvas());
  }

  #showControls() {
    const offer = this.#run?.viewer.controls();
    if (this.#run && offer) {
      this.#panel.show(offer);
      this.#keys.known = offer.keys.map((key) => key.name);
      this.#run.hand.followsPointer = offer.followsPointer;
      this.#canvas.setAttribute("aria-label", `${offer.title || "A scene of soft bodies"}. ${HOW_TO_GRAB}`);
    }
  }

  /** Gives it a pixel for each of the screen's, and returns how many those are to one of CSS. */
  #fitCanvas() {
    const { clientWidth, clientHeight } = this.#canvas;
    const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
    const width = Math.max(1, Math.round(clientWidth * density));
    const height = Math.max(1, Math.round(clientHeight * density));
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    return density;
  }
}

if (globalThis.customElements && !customElements.get("wobble-scene")) {
  customElements.define("wobble-scene", WobbleScene);
}
