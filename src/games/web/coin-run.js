// Run with the arrows, jump with Space, take every coin and keep out of the lava. R starts again.

import { Application, Graphics } from "pixi.js";
import { loadGame, ZoneHandle } from "wobble-scene";
import level from "../level.json" with { type: "json" };

const game = await loadGame(level);
const hero = game.body("hero");
const start = game.snapshot();

/** The codes of the keys that are down. @type {Set<string>} */
const keys = new Set();
addEventListener("keydown", (event) => keys.add(event.code));
addEventListener("keyup", (event) => keys.delete(event.code));
addEventListener("blur", () => keys.clear());

function beforeEachStep() {
  let restart = keys.has("KeyR");
  for (const { first, second } of game.events()) {
    restart ||= first === hero && second.name() === "lava";
    if (first === hero && second instanceof ZoneHandle && second.exists()) second.remove();
  }
  if (restart) game.restore(start);
  const wanted = 4.5 * (Number(keys.has("ArrowRight")) - Number(keys.has("ArrowLeft"))); // m/s
  if (wanted !== 0 || !hero.isStanding()) {
    hero.applyForce({ x: 12 * hero.mass() * (wanted - hero.velocity().x), y: 0 });
  }
  if (keys.has("Space") && hero.isStanding()) hero.setVelocity({ x: hero.velocity().x, y: 9 });
  game.obstacle("lift").moveTo({ x: 12 + 0.6 * Math.sin(game.frameNumber() / 90), y: 4.15 });
}

const app = new Application();

const pen = app.stage.addChild(new Graphics());
const points = new Float32Array(2000);

function draw() {
  const scale = Math.min(app.screen.width / 16, app.screen.height / 8); // Pixels to a metre.
  pen.position.set(app.screen.width / 2 - 8 * scale, app.screen.height);
  pen.scale.set(1, -1);
  const inPixels = (/** @type {number} */ count) => Array.from(points.subarray(0, count), (metres) => metres * scale);
  pen.clear();
  for (const coin of game.zones()) {
    const disc = coin.shape();
    if (disc.kind === "circle") pen.circle(disc.center.x * scale, disc.center.y * scale, disc.radius * scale);
    pen.fill(coin.traits().color);
  }
  for (const obstacle of game.obstacles()) {
    pen.poly(inPixels(obstacle.corners(points))).fill(obstacle.traits().color ?? "#56628a");
  }
  for (const body of game.bodies()) {
    pen.poly(inPixels(body.mesh().outline(0, scale, points))).fill(body.traits().color);
  }
  const { x, y } = hero.mesh().center();
  for (const side of [-0.12, 0.18]) pen.circle((x + side) * scale, (y + 0.12) * scale, 0.07 * scale).fill("#12151f");
  const coins = game.zones().length;
  const words = coins === 0 ? "You win! R plays again." : `${coins} coins left. ← → run, Space jumps.`;
  const score = document.querySelector("#score");
  if (score && score.textContent !== words) score.textContent = words;
}

// Not awaited here: in a bundle, the parts that PixiJS loads would wait for this module to end.
app
  .init({ background: "#12151f", resizeTo: window, antialias: true, autoDensity: true, resolution: devicePixelRatio })
  .then(() => {
    document.body.append(app.canvas);
    app.ticker.add((ticker) => {
      game.advance(ticker.elapsedMS / 1000, beforeEachStep);
      draw();
    });
    // For the browser's console.
    Object.assign(window, { game, app });
  });
