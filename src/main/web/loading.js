// Makes a game from a scene file.

import { engine, fileOf } from "./engine.js";

/** @type {typeof import("./wobble.js").loadGame} */
export async function loadGame(source) {
  const [entry, [name, bytes]] = await Promise.all([engine(), readSource(source)]);
  const [game, warnings] = entry.load(name, bytes);
  for (const warning of warnings) console.warn(warning);
  return game;
}

/**
 * @param {Parameters<typeof loadGame>[0]} source
 * @returns {Promise<[string, Uint8Array]>} what messages call it, and its bytes
 */
async function readSource(source) {
  if (typeof source === "string" || source instanceof URL) {
    return [String(source), await download(source)];
  }
  if (source instanceof Blob) {
    return [source instanceof File ? source.name : "the scene", new Uint8Array(await source.arrayBuffer())];
  }
  return ["the scene", source instanceof Uint8Array ? source : fileOf(source)];
}

/** @param {string | URL} url */
async function download(url) {
  const response = await fetch(url).catch((cause) => {
    const reason =
      globalThis.location?.protocol === "file:"
        ? "a page on disk may not read other files; serve it over HTTP, or put the scene inside the element"
        : "it could not be fetched";
    throw new Error(`Cannot open ${url}: ${reason}.`, { cause });
  });
  if (!response.ok) throw new Error(`Cannot open ${url}: the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
