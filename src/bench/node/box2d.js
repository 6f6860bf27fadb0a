// Box2D 3, with a disc for each particle and a distance joint for each spring.
import load from "box2d3-wasm";

const B2 = await load();

// Units to the metre. Its tolerances and broad-phase margins suit things about one unit across.
const SCALE = 10;
const SUBSTEPS = 4;

export function simulate({ gravity, slabs, parts }) {
  const definition = B2.b2DefaultWorldDef();
  place(definition.gravity, gravity);
  definition.enableSleep = false;
  definition.enableContinuous = false;
  const world = B2.b2CreateWorld(definition);
  definition.delete();
  slabs.forEach((slab) => addSlab(world, slab, parts[0]));
  const particles = parts.flatMap((part, index) => {
    const bodies = part.discs.map((disc) => addDisc(world, part, disc, part.selfCollide ? 0 : -1 - index));
    part.edges.forEach((edge) => addJoint(world, part, edge, bodies));
    return bodies;
  });
  return {
    step: () => B2.b2World_Step(world, 1 / 60, SUBSTEPS),
    pose: () => particles.flatMap(positionOf),
    free: () => B2.b2DestroyWorld(world),
  };
}

function addSlab(world, { box: { left, bottom, right, top }, spin }, part) {
  const definition = B2.b2DefaultBodyDef();
  definition.type = spin === 0 ? B2.b2BodyType.b2_staticBody : B2.b2BodyType.b2_kinematicBody;
  definition.angularVelocity = spin;
  place(definition.position, { x: (left + right) / 2, y: (bottom + top) / 2 });
  const surface = surfaceOf(part, 0);
  const polygon = B2.b2MakeBox((SCALE * (right - left)) / 2, (SCALE * (top - bottom)) / 2);
  B2.b2CreatePolygonShape(B2.b2CreateBody(world, definition), surface, polygon);
  release(definition, surface, polygon);
}

function addDisc(world, part, disc, group) {
  const definition = B2.b2DefaultBodyDef();
  definition.type = disc.pinned ? B2.b2BodyType.b2_staticBody : B2.b2BodyType.b2_dynamicBody;
  definition.motionLocks.angularZ = true;
  place(definition.position, disc.position);
  const body = B2.b2CreateBody(world, definition);
  if (disc.radius > 0) {
    const surface = surfaceOf(part, group);
    const circle = new B2.b2Circle();
    circle.radius = SCALE * disc.radius;
    B2.b2CreateCircleShape(body, surface, circle);
    release(surface, circle);
  }
  if (!disc.pinned) {
    const mass = new B2.b2MassData();
    mass.mass = disc.mass;
    B2.b2Body_SetMassData(body, mass);
    release(mass);
  }
  release(definition);
  return body;
}

function addJoint(world, part, { a, b, frequency }, bodies) {
  const [from, to] = [part.discs[a].position, part.discs[b].position];
  const joint = B2.b2DefaultDistanceJointDef();
  joint.base.bodyIdA = bodies[a];
  joint.base.bodyIdB = bodies[b];
  joint.length = SCALE * Math.hypot(to.x - from.x, to.y - from.y);
  joint.enableSpring = !part.rigid;
  joint.hertz = frequency;
  joint.dampingRatio = part.dampingRatio;
  B2.b2CreateDistanceJoint(world, joint);
  release(joint);
}

function surfaceOf(part, group) {
  const shape = B2.b2DefaultShapeDef();
  shape.material.friction = part.friction;
  shape.material.restitution = part.bounce;
  shape.filter.groupIndex = group;
  return shape;
}

function place(vector, metres) {
  vector.Set(SCALE * metres.x, SCALE * metres.y);
}

function positionOf(body) {
  const position = B2.b2Body_GetPosition(body);
  const metres = [position.x / SCALE, position.y / SCALE];
  release(position);
  return metres;
}

// What lies in WebAssembly's memory is not collected.
function release(...objects) {
  objects.forEach((object) => object.delete());
}
