import { measureProgram, scratchFile, thetakit, timeProgram } from "./programs.js";
import { type Finding, type Suite, withinMemory, withinTime } from "./suite.js";
import { simulation } from "./workloads.js";

export const demo: Suite = {
  name: "demo",
  async *run(): AsyncIterable<Finding> {
    const { seconds } = timeProgram(thetakit("demo", "--report", scratchFile("demo.html")));
    yield withinTime("CLI: `demo`, on all cores", seconds, 15);
  },
};

export const long: Suite = {
  name: "long",
  async *run(): AsyncIterable<Finding> {
    const { megabytes } = measureProgram(simulation("eap", 10_000_000));
    yield withinMemory("CLI: `simulate` 10 million people, peak memory", megabytes, 300);
  },
};
