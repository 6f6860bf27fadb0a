// Starts the compiled engine, and gives the classes below the methods that its package `web` defines.

import { ENGINE, LOADER } from "./payload.js";

/** @typedef {import("./wobble.js").Game} GameCalls */
/** @typedef {(self: object, given: unknown[]) => unknown} Method */
/**
 * @typedef {object} Entry
 * @property {(name: string, bytes: Uint8Array) => [GameCalls, string[]]} load A game, and the warnings of its file.
 * @property {(game: GameCalls) => import("./viewer.js").Viewer} view
 */

export class Game {}
export class GameSnapshot {}
export class Mesh {}
export class Handle {}
export class BodyHandle extends Handle {}
export class ObstacleHandle extends Handle {}
export class ZoneHandle extends Handle {}
export class LinkHandle extends Handle {}
export class WallHandle extends Handle {}

/** By the name of the Java class. @type {Record<string, {prototype: object}>} */
const TYPES = {
  Engine: class {},
  Viewer: class {},
  Game,
  GameSnapshot,
  Mesh,
  Handle,
  BodyHandle,
  ObstacleHandle,
  ZoneHandle,
  LinkHandle,
  WallHandle,
};

/** From a Java object to the one that stands for it, and back. @type {WeakMap<object, object>} */
const outers = new WeakMap();
/** @type {WeakMap<object, object>} */
const inners = new WeakMap();

/** Each is called when some game may look different. @type {Set<() => void>} */
export const changeListeners = new Set();

/** @type {Promise<Entry> | undefined} */
let starting;

/** The one engine that all the games of a page share. */
export function engine() {
  starting ??= startEngine().catch((cause) => {
    throw new Error(
      "This browser cannot run the scene. It needs WebAssembly with garbage collection, as in Chrome 119, " +
        "Firefox 120, Safari 18.2 and later, and the page must allow it.",
      { cause },
    );
  });
  return starting;
}

/** @returns {Promise<Entry>} */
async function startEngine() {
  const [loader, wasm] = await Promise.all([unpack(LOADER).text(), unpack(ENGINE).arrayBuffer()]);
  // As a string, so that a bundler does not follow the loader's imports of Node's modules.
  const teavm = new Function(`${loader};return TeaVM`)();
  const module = await teavm.wasmGC.load(new Uint8Array(wasm));
  return module.exports.connect(host);
}

/** @param {string} base64 */
function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (digit) => digit.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

function announceChange() {
  for (const listener of changeListeners) listener();
}

/** What `Host` describes in Java. */
const host = {
  /** @type {(type: string, name: string, changes: boolean, method: Method) => void} */
  define(type, name, changes, method) {
    /** @type {(this: object, ...given: unknown[]) => unknown} */
    function value(...given) {
      const self = inners.get(this);
      if (!self) throw new TypeError(`${name}() must be called on a ${type} that Wobble made.`);
      if (changes) announceChange();
      return method(self, ADAPTERS[name]?.(given) ?? given);
    }
    Object.defineProperty(TYPES[type]?.prototype, name, { value, writable: true, configurable: true });
  },

  /** @type {(type: string, inner: object) => object} */
  wrap(type, inner) {
    const outer = outers.get(inner) ?? Object.create(TYPES[type]?.prototype ?? null);
    outers.set(inner, outer);
    inners.set(outer, inner);
    return outer;
  },

  /** @type {(value: object) => object | null} */
  unwrap: (value) => inners.get(value) ?? null,

  /** @type {(message: string) => never} */
  fail(message) {
    throw new Error(message);
  },

  /** @type {(url: string) => HTMLImageElement} */
  image: (url) => Object.assign(new Image(), { src: url, onload: announceChange }),
};

/** What turns the arguments of a method into those that Java takes. @type {Record<string, (given: unknown[]) => unknown[]>} */
const ADAPTERS = {
  add: ([part, offset]) => [fileOf(part), offset, "the added scene"],
};

/**
 * The bytes of a scene file. The scene's object may leave out its format and its version.
 * @param {unknown} scene
 */
export function fileOf(scene) {
  return new TextEncoder().encode(JSON.stringify({ format: "wobble", version: 2, ...Object(scene) }));
}
