// Holds a scene's keys, from the keyboard and from the panel's buttons.

export class Keys {
  /** Those that the scene answers to. @type {string[]} */
  known = [];

  #onChange;
  /** For each key of the scene that is down, the `code` of what holds it. @type {Map<string, string>} */
  #held = new Map();

  /**
   * @param {ShadowRoot} root
   * @param {(key: string, down: boolean) => void} onChange
   */
  constructor(root, onChange) {
    this.#onChange = onChange;
    root.addEventListener("keydown", (event) => event instanceof KeyboardEvent && this.#press(event));
    root.addEventListener("keyup", (event) => {
      for (const [key, code] of this.#held) {
        if (event instanceof KeyboardEvent && event.code === code) this.hold(key, false);
      }
    });
    // The release of a key would go elsewhere.
    root.addEventListener("focusout", () => this.letGo());
  }

  /** @type {(key: string, down: boolean, code?: string) => void} */
  hold(key, down, code = "button") {
    if (down === this.#held.has(key)) return;
    if (down) this.#held.set(key, code);
    else this.#held.delete(key);
    this.#onChange(key, down);
  }

  letGo() {
    for (const key of [...this.#held.keys()]) this.hold(key, false);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = sceneKeyOf(event);
    const forControl =
      (event.target instanceof HTMLInputElement && event.key.startsWith("Arrow")) ||
      (event.target instanceof HTMLButtonElement && key === "Space");
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (this.known.includes(key) && !forControl && !taken) {
      event.preventDefault();
      this.hold(key, true, event.code);
    }
  }
}

/**
 * A letter goes by what it types, if that is Latin; and a digit by its place, as some layouts need Shift for it.
 * @param {KeyboardEvent} event
 */
function sceneKeyOf(event) {
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace(/^(Arrow|Key|Digit|Numpad)/, "");
}
