import { STANDARD } from "./banks.js";
import { measureProgram, scratchFile, thetakit, timeProgram } from "./programs.js";
import { duration, type Finding, interleaved, type Suite, withinMemory } from "./suite.js";
import { bankFile, responsesFile, simulation } from "./workloads.js";

function command(name: string, responses: string): string[] {
  return thetakit(name, "--bank", bankFile(), "--responses", responses, "--out", scratchFile(`${name}.csv`));
}

async function againstScore(work: string, responses: string): Promise<Finding> {
  const seconds = (name: string) => (): number => measureProgram(command(name, responses)).cpuSeconds;
  const { monitor, score } = await interleaved(3, { monitor: seconds("monitor"), score: seconds("score") });
  return {
    work: `CLI: \`monitor\` ${work}`,
    measured: duration(monitor),
    against: `\`score\` (${duration(score)})`,
    ratio: monitor / score,
    atMost: 3,
  };
}

export const monitor: Suite = {
  name: "monitor",
  async *run(): AsyncIterable<Finding> {
    const adaptive = scratchFile("timed.csv");
    timeProgram([...simulation("wle", 50_000), "--timed", "--responses-out", adaptive]);
    yield againstScore("50,000 adaptive tests with times", adaptive);
    yield againstScore("100,000 people on a fixed form", responsesFile(STANDARD, 60, 100_000));
    const { megabytes } = measureProgram(command("monitor", responsesFile(STANDARD, 60, 1_000_000)));
    yield withinMemory("CLI: `monitor` a million people, peak memory", megabytes, 300);
  },
};
