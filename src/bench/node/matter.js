// Matter.js, with a disc for each particle and a constraint for each spring.
import Matter from "matter-js";

const { Bodies, Body, Composite, Constraint, Detector, Engine } = Matter;

// Pixels to the metre. Its tolerances suit things some tens of pixels across, and up to here a disc has its fewest sides.
const SCALE = 200;
const STEP_SECONDS = 1 / 60;

export function simulate({ gravity, slabs, parts }) {
  // Its gravity is in pixels per square millisecond.
  const engine = Engine.create({ enableSleeping: false, gravity: { ...gravity, scale: SCALE / 1e6 } });
  const solids = slabs.map(({ box }) => slab(box));
  Composite.add(engine.world, solids);
  const paddles = slabs.map(({ spin }, index) => ({ body: solids[index], spin })).filter(({ spin }) => spin !== 0);
  const particles = parts.flatMap((part) => {
    const group = part.selfCollide ? 0 : Body.nextGroup(true);
    const discs = part.discs.map((each) => disc(part, each, group));
    Composite.add(engine.world, discs);
    Composite.add(
      engine.world,
      part.edges.map(({ a, b, frequency }) =>
        Constraint.create({ bodyA: discs[a], bodyB: discs[b], stiffness: part.rigid ? 1 : stiffnessOf(frequency, engine) }),
      ),
    );
    solids.push(...discs.filter((_, index) => part.discs[index].radius > 0));
    return discs;
  });
  // Particles that touch nothing are kept out of the search for contacts, which a modified world would fill again.
  Detector.setBodies(engine.detector, solids);
  engine.world.isModified = false;
  return {
    step: () => {
      // It has no kinematic bodies, so a static one is turned and given the speed of that turn.
      paddles.forEach(({ body, spin }) => Body.setAngle(body, body.angle + spin * STEP_SECONDS, true));
      Engine.update(engine, 1000 * STEP_SECONDS);
    },
    pose: () => particles.flatMap(({ position }) => [position.x / SCALE, position.y / SCALE]),
  };
}

function slab({ left, bottom, right, top }) {
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  return Bodies.rectangle(SCALE * x, SCALE * y, SCALE * (right - left), SCALE * (top - bottom), { isStatic: true });
}

function disc(part, { position, mass, radius, pinned }, group) {
  const [x, y] = [SCALE * position.x, SCALE * position.y];
  const options = { friction: part.friction, restitution: part.bounce, frictionAir: 0, collisionFilter: { group } };
  // Every body needs a shape, and a triangle is the cheapest to move.
  const body = radius > 0 ? Bodies.circle(x, y, SCALE * radius, options) : Bodies.polygon(x, y, 3, 1, options);
  Body.setMass(body, mass);
  Body.setInertia(body, Infinity);
  if (pinned) Body.setStatic(body, true);
  return body;
}

// Its stiffness is the share of the error that one pass removes. Together, a frame's passes remove as much as an
// implicit step of the real spring would.
function stiffnessOf(frequency, engine) {
  const passes = 2 * engine.constraintIterations;
  const left = 1 / (1 + (2 * Math.PI * frequency * STEP_SECONDS) ** 2);
  return 1 - left ** (1 / passes);
}
