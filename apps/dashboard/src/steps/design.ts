import { type FrozenTest, testHash } from "@thetakit/engine";
import {
  type BankOutput,
  designSettings,
  type ResultOf,
  type simulateOperation,
} from "@thetakit/operations/internal";
import { count } from "@thetakit/report/internal";
import { type Entries, filled, joined, uploadOf } from "../forms/entries.js";
import { inputsOf, itemSources, ownResult } from "../workspace/inputs.js";
import type { StepResult, Workspace } from "../workspace/workspace.js";
import { BATTERY, READING_BANK } from "./built-in.js";
import { READING_RESPONSES } from "./items.js";
import type { Made, Offer, Step } from "./step.js";
import { usualLength } from "./usual-length.js";

const CONTENT = ["shares", "shareBy", "blueprint", "passageAttributes"];
const REPORTING = ["reportScale", "levels"];
const STOPPING = { "Pass or fail": ["cut", "classify"], "Variable length": ["maxSe", "minLength"] };
/** Beyond so many, as in a sweep, the rules are not offered one by one. */
const MOST_OFFERS = 4;

function designDefaults(
  bank: BankOutput | undefined,
  rule: string,
  acrossDimensions: string,
): Entries["texts"] {
  return {
    rule: bank?.items.some(({ slopes }) => slopes) ? acrossDimensions : rule,
    length: bank ? usualLength(bank.items) : "20",
    estimator: "wle",
    seed: "1",
  };
}

function toFreeze({ asked, figures }: StepResult): Offer[] {
  const [{ results = [] } = {}] = (figures as ResultOf<typeof simulateOperation> | undefined)?.output ?? [];
  const design = filled(
    asked,
    (name) => name in designSettings || ["mean", "sd", "abilities", "seed"].includes(name),
  );
  return (results.length > MOST_OFFERS ? [] : results).map(({ rule }) => ({
    label: `Freeze with ${rule}`,
    to: "freeze",
    entries: joined(design, { texts: { rule } }),
    keeps: REPORTING,
  }));
}

export const compare: Step = {
  name: "compare",
  command: "simulate",
  title: "Compare",
  purpose: "Try adaptive designs and selection rules on the same simulated or real people.",
  action: "Run",
  items: ["bank"],
  fields: ["rule", "length", "examinees", "estimator", "seed", "sweep"],
  folds: {
    ...STOPPING,
    Content: CONTENT,
    "Real people": ["responses", "key", ...READING_RESPONSES, "abilities"],
  },
  // They only change what a terminal prints, or a file of responses that this page does not write.
  omits: ["byAbility", "timed", "choices"],
  example: { title: READING_BANK },
  opensRunning: true,
  defaults: (bank) => ({ ...designDefaults(bank, "mfi,nn,priced", "d-optimal,random"), examinees: "5000" }),
  // A file of people says how many there are.
  hides: ({ uploads }) => ((uploads.responses ?? uploads.abilities) ? ["examinees"] : []),
  makes: (): Made => ({ itemsOut: { file: "exposure.csv", label: "Exposure of each item" } }),
  offers: toFreeze,
};

export const forms: Step = {
  name: "forms",
  command: "assemble",
  title: "Forms",
  purpose: "Assemble fixed forms that meet a blueprint and match one another.",
  action: "Assemble",
  items: ["bank"],
  fields: ["length", "forms", "target"],
  folds: { Content: CONTENT },
  example: { title: READING_BANK, texts: { length: "15", forms: "2" } },
};

export const freeze: Step = {
  name: "freeze",
  command: "build",
  title: "Freeze",
  purpose: "Fix one design and its bank in a file, which can be served, planned for and audited.",
  action: "Freeze the test",
  items: ["bank"],
  fields: ["rule", "length", "estimator", "seed"],
  folds: { ...STOPPING, Content: CONTENT, "Reported scores": REPORTING },
  omits: ["condition"],
  example: { title: READING_BANK },
  defaults: (bank) => designDefaults(bank, "mfi", "d-optimal"),
  makes: (): Made => ({ out: { file: "test.json", label: "Test file, for serve. Keep it secret" } }),
  summary(output): ReturnType<Required<Step>["summary"]> {
    const { test } = output as { test: FrozenTest };
    return {
      title: "Frozen test",
      finding: `This design is frozen as test ${testHash(test).slice(0, 12)}, with a bank of ${count(test.items.length)} items.`,
      lead: "Its file is under Download. It holds the item parameters, so keep it as secret as the bank.",
    };
  },
  offers: ({ example }) =>
    example
      ? []
      : [
          { label: "Try it", to: "try-it" },
          { label: "Plan its verification", to: "plan" },
        ],
};

/** The design on Freeze until that is frozen, and then the plan that was made for the frozen test. */
function toTry(workspace: Workspace, entered: Entries): Partial<Entries> | undefined {
  if (entered.uploads.test) return undefined;
  const [source] = itemSources(workspace, tryIt);
  if (source !== "test") return source && inputsOf(workspace, freeze).asked;
  const plan = ownResult(workspace, "plan");
  const isOfTest = plan?.asked.uploads.test?.files[0] === workspace.results.freeze?.made.out;
  return { uploads: { plan: uploadOf(isOfTest ? plan?.made.out : undefined) } };
}

/** A demonstration, which leaves no result in the workspace. */
export const tryIt: Step = {
  name: "try-it",
  command: "build",
  title: "Try it",
  purpose: "Take the test and its verification yourself, one item at a time.",
  items: ["test", "bank"],
  fields: [],
  example: { title: BATTERY.title },
  takes: toTry,
};
