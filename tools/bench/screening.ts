import { HAS_SHARED, SHARED } from "../test/shared.js";
import { type BankShape, STANDARD } from "./banks.js";
import { measureProgram, scratchFile, thetakit, timeProgram, type Usage } from "./programs.js";
import { duration, type Finding, interleaved, type Suite, withinMemory, withinTime } from "./suite.js";
import { bankFile, bareLoopRate } from "./workloads.js";

const BARE_TESTS = 300_000;
const LARGE_COHORT = 50_000;

/** Screens simulated people with choices and times. Its two threads share one core. */
export function screenSimulated(shape: BankShape, rule: string, length: number, people: number): Usage {
  const [bank, responses, key] = [bankFile(shape), scratchFile("sittings.csv"), scratchFile("key.csv")];
  const design = ["--bank", bank, "--rule", rule, "--length", length, "--examinees", people];
  const planting = ["--timed", "--choices", 4, "--copiers", 0.01];
  timeProgram(thetakit("simulate", ...design, ...planting, "--responses-out", responses, "--key-out", key));
  const files = ["--bank", bank, "--responses", responses, "--key", key, "--out", scratchFile("flags.json")];
  return measureProgram(thetakit("screen", ...files, "--workers", 2));
}

export const screen: Suite = {
  name: "screen",
  async *run(): AsyncIterable<Finding> {
    const work = "CLI: `screen` the credential exam, with its 1.3 million pairs";
    if (!HAS_SHARED) return yield { work, measured: "", against: "../shared", ratio: undefined };
    const names = { bank: "mirt-2pl", responses: "choices", key: "key", times: "seconds" };
    const files = Object.entries(names).flatMap(([flag, name]) => [
      `--${flag}`,
      `${SHARED}/data/credential/${name}.csv`,
    ]);
    const command = thetakit("screen", ...files, "--drop", "i015,i021,i159", "--workers", 1);
    const { bare, whole } = await interleaved(3, {
      bare: () => BARE_TESTS / bareLoopRate(BARE_TESTS),
      whole: () => measureProgram([...command, "--out", scratchFile("flags.csv")]).cpuSeconds,
    });
    const against = `300,000 bare-loop tests (${duration(bare)})`;
    yield { work, measured: duration(whole), against, ratio: whole / bare, atMost: 1 };
  },
};

export const screenLarge: Suite = {
  name: "screen-large",
  async *run(): AsyncIterable<Finding> {
    for (const [tests, shape, rule, length] of [
      ["fixed tests of 170 items", { size: 170 }, "random", 170],
      ["adaptive tests of 30 items", STANDARD, "mfi", 30],
    ] as const) {
      const { cpuSeconds, megabytes } = screenSimulated(shape, rule, length, LARGE_COHORT);
      const work = `CLI: \`screen\` 50,000 ${tests}, with all pairs`;
      yield withinTime(`${work}, processor time`, cpuSeconds, 15 * 60);
      yield withinMemory(`${work}, peak memory`, megabytes, 1000);
    }
  },
};
