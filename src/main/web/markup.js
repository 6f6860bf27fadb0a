// The inside of a <wobble-scene>. Nothing from a scene is ever written into it as HTML.

const ICON = '<svg viewBox="0 0 24 24" aria-hidden="true">';

export const MARKUP = `
<style>
  :host { display: block; aspect-ratio: 16 / 10; min-height: 240px; font: 14px/1.35 system-ui, sans-serif; }
  :host([hidden]), :host([bare]) .panel, [hidden] { display: none !important; }
  * { box-sizing: border-box; }
  .frame {
    --back: #12151f; --panel: #1a1f2d; --raised: #2b3248; --ink: #e6eaf5; --faint: #a3adc9; --accent: #6cb6ff;
    display: flex; flex-direction: column; height: 100%; color: var(--ink); color-scheme: dark;
  }
  .frame.light {
    --back: #fbfcfe; --panel: #eef1f7; --raised: #d9dfec; --ink: #1b2133; --faint: #4a5472; --accent: #1766d1;
    color-scheme: light;
  }
  .stage { position: relative; flex: 1; min-height: 0; }
  canvas, slot { position: absolute; inset: 0; display: block; width: 100%; height: 100%; }
  canvas { cursor: grab; outline-offset: -2px; user-select: none; -webkit-tap-highlight-color: transparent; }
  canvas.holding { cursor: grabbing; }
  ::slotted(img) { width: 100%; height: 100%; object-fit: contain; }
  .notice, .description {
    position: absolute; inset: auto 12px 12px; max-width: 44em; max-height: 70%; margin: 0 auto; padding: 10px 14px;
    overflow: auto; overflow-wrap: anywhere; white-space: pre-line; border-radius: 8px; background: var(--raised);
  }
  .panel { max-height: 50%; padding: 8px; overflow-y: auto; background: var(--panel); }
  .bar, .keys, .sliders { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .title { flex: 1 1 0; min-width: 0; padding: 0 6px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  button {
    min-width: 36px; height: 36px; padding: 0 8px; border: 0; border-radius: 8px; background: var(--raised);
    color: inherit; font: inherit; cursor: pointer; user-select: none; -webkit-user-select: none; touch-action: manipulation;
  }
  button:hover { filter: brightness(1.12); }
  button.held, button[aria-expanded="true"] { background: var(--accent); color: var(--back); }
  :focus-visible { outline: 2px solid var(--accent); }
  canvas:focus-visible { outline-style: var(--ring, solid); }
  svg { display: block; width: 20px; height: 20px; margin: auto; fill: currentColor; }
  .keys button { touch-action: none; }
  .keys small { margin-left: 6px; opacity: 0.75; }
  .sliders { gap: 0 18px; }
  .sliders:not(:empty) { padding: 8px 6px 0; }
  label { display: grid; flex: 1 1 150px; grid-template-columns: 1fr auto; gap: 0 8px; max-width: 340px; }
  label span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  output { color: var(--faint); font-variant-numeric: tabular-nums; }
  input { grid-column: span 2; width: 100%; height: 24px; margin: 0; accent-color: var(--accent); }
  @media (pointer: coarse) {
    button { min-width: 44px; height: 44px; }
    input { height: 36px; }
    .keys:not(:empty) { flex-basis: 100%; order: -1; }
    .keys button { flex: 1; min-width: 56px; height: 56px; font-size: 18px; }
    .keys small { display: none; }
  }
  @media (pointer: coarse) and (max-height: 480px) {
    .keys:not(:empty) { flex: 2 1 0; order: 0; }
    .keys button { height: 44px; }
  }
</style>
<div class="frame">
  <div class="stage">
    <canvas tabindex="0" role="application" hidden></canvas>
    <slot></slot>
    <p class="description" hidden></p>
    <p class="notice" role="alert" hidden></p>
  </div>
  <div class="panel" hidden>
    <div class="bar">
      <button class="play">${ICON}<path></path></svg></button>
      <button class="reset" aria-label="Reset" title="Reset">${ICON}<path d="M5 5h2.5v14H5zM19 5v14L9 12z"/></svg></button>
      <button class="about" aria-label="About this scene" title="About this scene" aria-expanded="false">
        ${ICON}<path d="M10.5 4h3v3h-3zM9 9.5h4.5V18H15v2H9v-2h1.5v-6.5H9z"/></svg>
      </button>
      <span class="title"></span>
      <div class="keys" role="group" aria-label="Keys"></div>
    </div>
    <div class="sliders"></div>
  </div>
</div>`;

/**
 * One part of the markup.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function partOf(root, selector, type) {
  const part = root.querySelector(selector);
  if (!(part instanceof type)) throw new Error(`The markup has no ${selector}.`);
  return part;
}
