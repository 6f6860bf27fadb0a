// The process in which a peer under Node runs one workload. It reads a plan and a blueprint as JSON, and prints a run.
// Plan.java, Blueprint.java and Run.java define the three.
import { json } from "node:stream/consumers";
import { time } from "./stopwatch.js";

const [engine, setting] = process.argv[2].split("_");
const { simulate } = await import(`./${engine}.js`);
const { plan, blueprint } = await json(process.stdin);
const run = time(() => simulate(blueprint, setting === "lean"), plan);

// JSON has no NaN or infinity, so a run that blew up spells them out.
console.log(JSON.stringify(run, (_, value) => (typeof value === "number" && !isFinite(value) ? `${value}` : value)));
