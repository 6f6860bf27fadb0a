// Rapier, with a native soft body for each body that has springs, and a rigid disc for each loose particle.
import RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

// Its edges are all springs, so a stick is one whose frequency, in Hz, is far above that of the substeps.
const STICK = { naturalFrequency: 10000, dampingRatio: 1 };

// Metres: the size of a particle. Its tolerances scale with this, and the default of 1 finds needless contacts.
const LENGTH_UNIT = 0.1;

export function simulate({ gravity, walls, parts }, lean) {
  const world = new RAPIER.World(gravity);
  world.timestep = 1 / 60;
  world.integrationParameters.maxCcdSubsteps = 0;
  world.lengthUnit = LENGTH_UNIT;
  for (const { left, bottom, right, top } of walls) {
    const slab = RAPIER.ColliderDesc.cuboid((right - left) / 2, (top - bottom) / 2);
    world.createCollider(withSurface(slab, parts[0]).setTranslation((left + right) / 2, (bottom + top) / 2));
  }
  const readers = parts.map((part) => (part.edges.length > 0 ? addSoftBody(world, part, lean) : addDiscs(world, part)));
  return {
    step: () => world.step(),
    pose: () => readers.flatMap((read) => read()),
    free: () => world.free(),
  };
}

function addSoftBody(world, part, lean) {
  const material = new RAPIER.SoftBodyMaterial();
  material.edgeSoftness = part.rigid ? STICK : { naturalFrequency: part.frequency, dampingRatio: part.dampingRatio };
  const description = new RAPIER.SoftBodyDesc(part.points.flatMap(({ x, y }) => [x, y]))
    .setMaterial(material)
    .setParticleMass(part.mass)
    .setPinnedParticles(part.pinned)
    .setEdges(part.edges.flatMap(({ a, b }) => [a, b]))
    .setCells(part.cells)
    .setCanSleep(false);
  if (lean) description.setAdditionalPgsIterations(0);
  if (part.outline.length > 0) {
    description
      .setSurface(part.outline.flatMap((corner, i) => [corner, part.outline[(i + 1) % part.outline.length]]))
      .setParticleRadius(part.radius)
      .setSurfaceCollider(withSurface(RAPIER.ColliderDesc.ball(part.radius), part));
  } else {
    description.setNoSurfaceCollider();
  }
  const body = world.createSoftBody(description);
  return () => Array.from(body.particlePositions());
}

function addDiscs(world, part) {
  const discs = part.points.map(({ x, y }) => {
    const disc = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations().setCanSleep(false),
    );
    world.createCollider(withSurface(RAPIER.ColliderDesc.ball(part.radius), part).setMass(part.mass), disc);
    return disc;
  });
  return () => discs.map((disc) => disc.translation()).flatMap(({ x, y }) => [x, y]);
}

function withSurface(collider, part) {
  return collider.setFriction(part.friction).setRestitution(part.bounce);
}
