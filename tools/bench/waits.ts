import { existsSync } from "node:fs";
import { readBank, writeBank } from "@thetakit/formats";
import { ItemBank, type ItemInput } from "@thetakit/irt-core";
import { inputFile, STANDARD } from "./banks.js";
import { measureProgram, scratchFile, thetakit, timeProgram } from "./programs.js";
import { EXAMPLE, SCIENCE } from "./shadow.js";
import { duration, type Finding, interleaved, type Suite } from "./suite.js";
import { bareLoopRate, designFlags, mfiTests } from "./workloads.js";

const CAP = "sympson-hetter:max-exposure=0.25";
const VERIFICATION_ITEMS = 100;

type Flags = (string | number)[];

/** The example's reading test, with copies of some of its items as a verification pool. */
async function testWithPassages(): Promise<string> {
  const { items } = (await readBank(inputFile(`${EXAMPLE}/bank.csv`))).bank;
  const copies = items
    .slice(0, VERIFICATION_ITEMS)
    .map(({ id, a, b, c, D }): ItemInput => ({ id: `${id}-copy`, a, b, c, D, pool: "verification" }));
  const pools = new ItemBank([...items.map((item): ItemInput => ({ ...item, pool: "initial" })), ...copies]);
  const bank = scratchFile("pools.csv", writeBank(pools));
  const test = scratchFile("passages.json");
  timeProgram(thetakit("build", `${EXAMPLE}/study.yaml`, "--bank", bank, "--rule", "mfi", "--out", test));
  return test;
}

/** Times commands on one core, against a million tests of the bare loop. */
async function yardstick(): Promise<(work: string, atMost: number, flags: Flags) => Finding> {
  const { rate } = await interleaved(3, { rate: () => bareLoopRate() });
  const million = 1e6 / rate;
  return (work, atMost, flags) => {
    const { cpuSeconds } = measureProgram(
      thetakit(...flags, "--workers", 1, "--out", scratchFile("out.json")),
    );
    const against = `a million bare-loop tests (${duration(million)})`;
    return { work, measured: duration(cpuSeconds), against, ratio: cpuSeconds / million, atMost };
  };
}

export const plan: Suite = {
  name: "plan",
  async *run(): AsyncIterable<Finding> {
    const timed = await yardstick();
    yield timed("CLI: a default `plan`, one dimension", 1.5, ["plan", "--stand-in", "single"]);
    yield timed("CLI: a default `plan`, nine dimensions", 6, ["plan", "--stand-in", "full"]);
    yield timed("CLI: a default `plan` for a test with passages", 10, [
      "plan",
      "--test",
      await testWithPassages(),
    ]);
  },
};

export const tuning: Suite = {
  name: "tuning",
  async *run(): AsyncIterable<Finding> {
    const timed = await yardstick();
    const tables = [
      "--attributes",
      `${SCIENCE}-blueprint/attributes.csv`,
      "--blueprint",
      `${SCIENCE}-blueprint/constraints.csv`,
    ];
    for (const rule of [`mfi+${CAP}`, "priced:max-exposure=0.25"]) {
      const work = `CLI: tuning \`${rule}\` under the science blueprint`;
      yield existsSync(`${SCIENCE}.csv`)
        ? timed(work, 3, ["build", "--bank", `${SCIENCE}.csv`, ...tables, "--rule", rule])
        : { work, measured: "", against: "../shared", ratio: undefined, atMost: 3 };
    }
    for (const rule of [`mei+${CAP}`, `mepv+${CAP}`, "mepv+priority:max-exposure=0.25"])
      yield timed(`CLI: tuning \`${rule}\``, 2, ["build", ...designFlags({ ...mfiTests(STANDARD), rule })]);
  },
};
