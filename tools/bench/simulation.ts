import { type BankShape, STANDARD } from "./banks.js";
import { libraryRates } from "./library.js";
import type { TestsWork } from "./library-work.js";
import { againstPeer, type PeerWork } from "./peers.js";
import { measureProgram, timeProgram } from "./programs.js";
import { duration, type Finding, interleaved, perSecond, type Suite } from "./suite.js";
import { bareLoopRate, mfiTests, simulation } from "./workloads.js";

const PEOPLE = 500_000;
const LARGE: BankShape = { size: 30 * STANDARD.size };
const SIMPLE_RULES = ["nn", "oid", "a-stratified", "mm"];

function mirtCat(method: string, people: number): PeerWork {
  return { peer: "mirtCAT", method, bank: STANDARD, items: STANDARD.size, people };
}

function compared(work: string, rate: number, against: string, yardstick: number, atLeast: number): Finding {
  const ratio = rate / yardstick;
  return { work, measured: perSecond(rate), against: `${against} (${perSecond(yardstick)})`, ratio, atLeast };
}

function tests(rule: string, estimator = "wle", bank = STANDARD): TestsWork {
  return { kind: "tests", ...mfiTests(bank, estimator), rule };
}

export const simulate: Suite = {
  name: "simulate",
  async *run(): AsyncIterable<Finding> {
    const rateWith = (estimator: string): number =>
      PEOPLE / measureProgram(simulation(estimator, PEOPLE)).cpuSeconds;
    const { bare, eap, wle } = await interleaved(3, {
      bare: () => bareLoopRate(PEOPLE),
      eap: () => rateWith("eap"),
      wle: () => rateWith("wle"),
    });
    yield compared("CLI: `mfi` with EAP", eap, "the bare loop", bare, 1 / 2);
    yield againstPeer("CLI: `mfi` with EAP", eap, 3000, mirtCat("MI", 100));
    yield compared("CLI: `mfi` with WLE", wle, "EAP", eap, 1 / 2);
    const { battery } = await libraryRates({ battery: { kind: "verification" } });
    yield {
      work: "Full battery: one person's test and verification",
      measured: duration(1 / battery),
      against: "a bare-loop test",
      ratio: bare / battery,
      atMost: 200,
    };
  },
};

export const rules: Suite = {
  name: "rules",
  async *run(): AsyncIterable<Finding> {
    const rates = await libraryRates<string>({
      ...Object.fromEntries(["mfi", ...SIMPLE_RULES, "priced", "mei"].map((rule) => [rule, tests(rule)])),
      "mfi large": tests("mfi", "wle", LARGE),
      "nn large": tests("nn", "wle", LARGE),
      "mei eap": tests("mei", "eap"),
      "mepv eap": tests("mepv", "eap"),
    });
    yield againstPeer("`mei` with EAP", rates["mei eap"], 10_000, mirtCat("MEI", 1));
    yield againstPeer("`mepv` with EAP", rates["mepv eap"], 10_000, mirtCat("MEPV", 1));
    for (const rule of SIMPLE_RULES)
      yield compared(`\`${rule}\` with WLE`, rates[rule], "`mfi`", rates.mfi, 1 / 2);
    yield compared("`priced` with WLE, once tuned", rates.priced, "`mfi`", rates.mfi, 1 / 10);
    yield compared("`mei` with WLE", rates.mei, "`mfi`", rates.mfi, 1 / 50);
    for (const rule of ["mfi", "nn"]) {
      const work = `\`${rule}\` on a bank 30 times larger`;
      yield compared(work, rates[`${rule} large`], "622 items", rates[rule], 1 / 2);
    }
  },
};

export const workers: Suite = {
  name: "workers",
  async *run(): AsyncIterable<Finding> {
    const people = 2 * PEOPLE;
    const rateWith = (count: number): number =>
      people / timeProgram(simulation("eap", people, count)).seconds;
    const { one, two } = await interleaved(3, { one: () => rateWith(1), two: () => rateWith(2) });
    yield compared("CLI: two workers", two, "one", one, 1.7);
  },
};
