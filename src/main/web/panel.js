// The controls under the canvas: play, reset, the scene's words, its keys and its sliders.

import { partOf } from "./markup.js";

/** @typedef {import("./viewer.js").Offer} Offer */
/**
 * @typedef {object} PanelActions
 * @property {() => void} toggle
 * @property {() => void} reset
 * @property {(key: string, down: boolean) => void} hold
 * @property {(index: number, share: number) => void} slide
 */

/** @type {Record<string, string>} */
const ARROWS = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

/** Left and right come first, as they lie under the left thumb. */
const KEY_ORDER = ["Left", "Right", "Up", "Down"];

/** More would slow the page to no purpose. */
const MOST_SLIDERS = 200;

const SLIDER_STEPS = 200;

export class Panel {
  #root;
  #actions;
  /** @type {Map<string, HTMLButtonElement>} */
  #keyButtons = new Map();
  /** The names of the keys and sliders that are there. */
  #built = "";

  /**
   * @param {ShadowRoot} root
   * @param {PanelActions} actions
   */
  constructor(root, actions) {
    this.#root = root;
    this.#actions = actions;
    this.#part(".play").onclick = actions.toggle;
    this.#part(".reset").onclick = actions.reset;
    this.#part(".about").onclick = () => {
      const description = this.#part(".description");
      description.hidden = !description.hidden;
      this.#part(".about").setAttribute("aria-expanded", String(!description.hidden));
    };
  }

  /** @param {boolean} playing */
  showPlaying(playing) {
    const button = this.#part(".play");
    button.title = playing ? "Pause" : "Play";
    button.setAttribute("aria-label", button.title);
    partOf(button, "path", SVGPathElement).setAttribute("d", playing ? "M6 5h4v14H6zM14 5h4v14h-4z" : "M7 4v16l13-8z");
  }

  /** @type {(key: string, down: boolean) => void} */
  showHeld(key, down) {
    this.#keyButtons.get(key)?.classList.toggle("held", down);
  }

  /** @param {Offer} offer */
  show(offer) {
    this.#part(".title").textContent = offer.title;
    this.#part(".description").textContent = offer.description;
    this.#part(".about").hidden = !offer.description;
    const sliders = offer.sliders.slice(0, MOST_SLIDERS);
    const names = JSON.stringify([offer.keys, sliders.map((slider) => slider.name)]);
    if (names !== this.#built) {
      this.#built = names;
      const rank = (/** @type {string} */ key) => (KEY_ORDER.includes(key) ? KEY_ORDER.indexOf(key) : KEY_ORDER.length);
      const keys = [...offer.keys].sort((a, b) => rank(a.name) - rank(b.name));
      this.#keyButtons = new Map(keys.map((key) => [key.name, this.#keyButton(key)]));
      this.#part(".keys").replaceChildren(...this.#keyButtons.values());
      this.#part(".sliders").replaceChildren(...sliders.map((slider, index) => this.#sliderRow(slider.name, index)));
    }
    const rows = this.#part(".sliders").children;
    sliders.forEach(({ value, share }, index) => {
      const row = rows[index] ?? this.#root;
      const input = partOf(row, "input", HTMLInputElement);
      const text = String(Number(value.toPrecision(3)));
      partOf(row, "output", HTMLOutputElement).textContent = text;
      input.setAttribute("aria-valuetext", text);
      // A value is rounded, and that must not push the thumb back from where a key has put it.
      if (this.#root.activeElement !== input) input.valueAsNumber = share * SLIDER_STEPS;
    });
  }

  /** @param {Offer["keys"][number]} key */
  #keyButton({ name, effect }) {
    const button = document.createElement("button");
    button.append(ARROWS[name] ?? name, Object.assign(document.createElement("small"), { textContent: effect }));
    button.setAttribute("aria-label", `${name}: ${effect}`);
    // The keyboard has the key itself.
    button.tabIndex = -1;
    button.onpointerdown = (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      this.#actions.hold(name, true);
    };
    button.onpointerup = button.onpointercancel = () => this.#actions.hold(name, false);
    button.oncontextmenu = (event) => event.preventDefault();
    return button;
  }

  /** @type {(name: string, index: number) => HTMLElement} */
  #sliderRow(name, index) {
    const row = document.createElement("label");
    const input = Object.assign(document.createElement("input"), { type: "range", max: String(SLIDER_STEPS) });
    input.setAttribute("aria-label", name);
    input.oninput = () => this.#actions.slide(index, input.valueAsNumber / SLIDER_STEPS);
    row.append(
      Object.assign(document.createElement("span"), { textContent: name, title: name }),
      Object.assign(document.createElement("output"), { ariaHidden: "true" }),
      input,
    );
    return row;
  }

  /** @param {string} selector */
  #part(selector) {
    return partOf(this.#root, selector, HTMLElement);
  }
}
