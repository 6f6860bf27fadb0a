// Warms a simulation up and times it. Stopwatch.java does the same for Java; keep the two alike.

// Six poses, ten frames apart, cover the last second.
const POSES = 6;
const POSE_EVERY = 10;

export function time(build, plan) {
  // WebAssembly is compiled as it is first called, which could use up a short warm-up in one frame.
  const primer = build();
  primer.step();
  primer.free?.();
  let spent = 0;
  while (spent < plan.warmUp) {
    const rehearsal = build();
    spent += run(rehearsal, plan.frames, plan.warmUp - spent).millis.reduce((a, b) => a + b) / 1000;
    rehearsal.free?.();
  }
  const simulation = build();
  // The garbage of the warm-up and of building is not the run's to pay for.
  globalThis.gc();
  return run(simulation, plan.frames, plan.cap);
}

function run(simulation, frames, seconds) {
  const millis = [];
  const poses = [];
  let total = 0;
  let done = false;
  while (!done) {
    const start = cpuMillis();
    simulation.step();
    const took = cpuMillis() - start;
    millis.push(took);
    total += took;
    done = millis.length === frames || total >= 1000 * seconds;
    if (done || millis.length % POSE_EVERY === 0) {
      poses.push(simulation.pose());
      if (poses.length > POSES) poses.shift();
    }
  }
  return { millis, poses };
}

function cpuMillis() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
