// Rapier, with a native soft body for each body that has springs, and a rigid disc for each loose particle.
import RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

// Its edges are all springs, so a stick is one whose frequency, in Hz, is far above that of the substeps.
const STICK = { naturalFrequency: 10000, dampingRatio: 1 };

// Metres: the size of a particle. Its tolerances scale with this, and the default of 1 finds needless contacts.
const LENGTH_UNIT = 0.1;

export function simulate({ gravity, slabs, parts }, lean) {
  const world = new RAPIER.World(gravity);
  world.timestep = 1 / 60;
  world.integrationParameters.maxCcdSubsteps = 0;
  world.lengthUnit = LENGTH_UNIT;
  slabs.forEach((slab) => addSlab(world, slab, parts[0]));
  const readers = parts.map((part) => (part.edges.length > 0 ? addSoftBody(world, part, lean) : addDiscs(world, part)));
  return {
    step: () => world.step(),
    pose: () => readers.flatMap((read) => read()),
    free: () => world.free(),
  };
}

function addSlab(world, { box: { left, bottom, right, top }, spin }, part) {
  const motion = spin === 0 ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.kinematicVelocityBased();
  const body = world.createRigidBody(motion.setTranslation((left + right) / 2, (bottom + top) / 2).setAngvel(spin));
  world.createCollider(withSurface(RAPIER.ColliderDesc.cuboid((right - left) / 2, (top - bottom) / 2), part), body);
}

function addSoftBody(world, part, lean) {
  const softness = ({ frequency }) => ({ naturalFrequency: frequency, dampingRatio: part.dampingRatio });
  const material = new RAPIER.SoftBodyMaterial();
  material.edgeSoftness = part.rigid ? STICK : softness(part.edges[0]);
  const description = new RAPIER.SoftBodyDesc(part.discs.flatMap(({ position: { x, y } }) => [x, y]))
    .setMaterial(material)
    .setMasses(part.discs.map(({ mass }) => mass))
    .setPinnedParticles(part.discs.flatMap(({ pinned }, index) => (pinned ? [index] : [])))
    .setEdges(part.edges.flatMap(({ a, b }) => [a, b]))
    .setCells(part.cells)
    .setCanSleep(false);
  if (part.edges.some(({ frequency }) => frequency !== part.edges[0].frequency)) {
    description.setEdgeSoftness([...part.edges.keys()], part.edges.map(softness));
  }
  if (lean) description.setAdditionalPgsIterations(0);
  if (part.outline.length > 0) {
    // A soft body has one radius for all its particles.
    const { radius } = part.discs[0];
    description
      .setSurface(part.outline.flatMap((corner, i) => [corner, part.outline[(i + 1) % part.outline.length]]))
      .setParticleRadius(radius)
      .setSurfaceCollider(withSurface(RAPIER.ColliderDesc.ball(radius), part));
  } else {
    description.setNoSurfaceCollider();
  }
  const body = world.createSoftBody(description);
  return () => Array.from(body.particlePositions());
}

function addDiscs(world, part) {
  const discs = part.discs.map(({ position: { x, y }, mass, radius }) => {
    const disc = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations().setCanSleep(false),
    );
    world.createCollider(withSurface(RAPIER.ColliderDesc.ball(radius), part).setMass(mass), disc);
    return disc;
  });
  return () => discs.map((disc) => disc.translation()).flatMap(({ x, y }) => [x, y]);
}

function withSurface(collider, part) {
  return collider.setFriction(part.friction).setRestitution(part.bounce);
}
