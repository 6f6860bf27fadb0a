// Grabs bodies with the mouse, a finger or the keyboard, and tells the scene where the pointer is.

/** @typedef {import("./wobble.js").Vec2} Vec2 */

/** The share of the picture that an arrow key moves the hand by. */
const STRIDE = 0.04;

/** @type {Record<string, Vec2>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

export class Hand {
  /** Metres across the shorter side of the picture. */
  span = 1;
  followsPointer = false;

  #canvas;
  #game;
  #viewer;
  /** The pointer that holds something, and its latest event. @type {PointerEvent | undefined} */
  #holder;
  /** Where the keyboard holds something. @type {Vec2 | undefined} */
  #place;
  /** The index of the body that the keyboard took last. */
  #turn = -1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./wobble.js").Game} game
   * @param {import("./viewer.js").Viewer} viewer
   * @param {AbortSignal} signal ends its listening
   */
  constructor(canvas, game, viewer, signal) {
    this.#canvas = canvas;
    this.#game = game;
    this.#viewer = viewer;
    const options = { signal, passive: false };
    canvas.addEventListener("pointerdown", (event) => this.#press(event), options);
    canvas.addEventListener("pointermove", (event) => this.#move(event), options);
    canvas.addEventListener("pointerup", (event) => this.#lift(event), options);
    canvas.addEventListener("pointercancel", (event) => this.#lift(event), options);
    canvas.addEventListener("pointerleave", () => this.followsPointer && game.pointAt(null), options);
    // A finger that holds nothing scrolls the page.
    canvas.addEventListener("touchstart", (event) => this.#isBusy() && event.preventDefault(), options);
    canvas.addEventListener("keydown", (event) => this.#type(event), options);
    canvas.addEventListener("blur", () => this.#place && this.letGo(), options);
  }

  /** Before each step, as the view may have moved under a pointer that has not. */
  pull() {
    if (this.#holder) this.#viewer.dragTo(this.#pointOf(this.#holder));
  }

  letGo() {
    this.#holder = undefined;
    this.#place = undefined;
    this.#canvas.classList.remove("holding");
    this.#game.release();
  }

  #isBusy() {
    return this.#holder !== undefined || this.followsPointer;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button === 0 && !this.#holder && this.#viewer.grab(this.#pointOf(event))) {
      this.#holder = event;
      this.#place = undefined;
      this.#canvas.setPointerCapture(event.pointerId);
      this.#canvas.classList.add("holding");
    }
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#holder?.pointerId === event.pointerId) this.#holder = event;
    this.pull();
    if (this.followsPointer) this.#game.pointAt(this.#pointOf(event));
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (this.#holder?.pointerId === event.pointerId) this.letGo();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const direction = DIRECTIONS[event.key];
    if (event.key === "Enter") {
      this.#takeNext();
    } else if (this.#place && direction) {
      const stride = STRIDE * this.span;
      this.#place = { x: this.#place.x + stride * direction.x, y: this.#place.y + stride * direction.y };
      this.#viewer.dragTo(this.#place);
    } else if (this.#place && event.key === "Escape") {
      this.letGo();
    } else {
      return;
    }
    event.preventDefault();
  }

  #takeNext() {
    const bodies = this.#game.bodies().filter((body) => !body.traits().hidden);
    this.#turn = (this.#turn + 1) % Math.max(1, bodies.length);
    const body = bodies[this.#turn];
    if (body) {
      this.#place = body.center();
      body.grab(this.#place);
      this.#viewer.dragTo(this.#place);
    }
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const box = this.#canvas.getBoundingClientRect();
    return this.#viewer.toWorld({
      x: ((event.clientX - box.left) * this.#canvas.width) / Math.max(1, box.width),
      y: ((event.clientY - box.top) * this.#canvas.height) / Math.max(1, box.height),
    });
  }
}
