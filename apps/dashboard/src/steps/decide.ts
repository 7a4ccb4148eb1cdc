import { planSettings } from "@thetakit/operations/internal";
import { type Entries, filled, joined, uploadOf } from "../forms/entries.js";
import { bankEntries, isOfItems, resultOf } from "../workspace/inputs.js";
import type { Workspace } from "../workspace/workspace.js";
import { BATTERY } from "./built-in.js";
import { READING_RESPONSES } from "./items.js";
import type { Made, Step } from "./step.js";

const REPORTED = { reportScale: "mean=500,sd=100", levels: "Basic=450,Proficient=550" };

export const score: Step = {
  name: "score",
  command: "score",
  title: "Score",
  purpose: "Turn people's answers into scores, on your reporting scale and with its levels.",
  action: "Score",
  items: ["bank", "test"],
  needs: ["responses"],
  fields: ["responses", "key", "estimator", "reportScale", "levels"],
  folds: { "How to read the responses": READING_RESPONSES },
  example: { title: "1,000 people's choices on 30 items", texts: REPORTED },
};

export const scoreTable: Step = {
  name: "score-table",
  command: "score-table",
  title: "Tables",
  purpose: "Make the table that turns a fixed form's number right into a score.",
  action: "Make the table",
  items: ["bank", "test"],
  fields: ["items", "reportScale", "levels"],
  example: { title: "A form of 30 items", texts: REPORTED },
};

export const plan: Step = {
  name: "plan",
  command: "plan",
  title: "Plan",
  purpose: "Find the shortest proctored test that checks a score at the error rates that you ask for.",
  action: "Make the plan",
  items: ["test", "bank"],
  fields: ["initialLength", "reserve", "falseAlarm", "hitRate"],
  folds: {
    "Pass or fail": ["verifyPassers", "cut", "baseRate"],
    "The worst case": ["margin", "risk"],
    "A pilot of real people": ["pilot", "key", ...READING_RESPONSES],
    "Saved files": ["plan", "test"],
  },
  omits: ["standIn"],
  example: { title: BATTERY.title, texts: { standIn: BATTERY.name } },
  // A plan file has all its settings, and a frozen test has its own length, cut and pools.
  hides: ({ uploads }) => [
    ...(uploads.plan
      ? [...Object.keys(planSettings), "pilot", "key", ...READING_RESPONSES, "check", "responses", "withdraw"]
      : []),
    ...(uploads.test ? ["initialLength", "cut", "reserve"] : []),
  ],
  makes: ({ uploads }): Made => ({
    out: {
      file: "plan.json",
      label: uploads.test
        ? "Plan file, for verify and serve"
        : "Plan file, for verify. To serve it, plan for a frozen test",
    },
    bankOut: { file: "plan-bank.csv", label: "The bank with its pools" },
  }),
};

/** The plan with the items that it was made from, which need not be the working bank any more. */
function planned(workspace: Workspace, entered: Entries): Entries | undefined {
  const result = resultOf(workspace, plan);
  // The example has the stored plan already.
  if (!result || (result.isUnasked && !entered.uploads.responses && !result.asked.uploads.plan))
    return bankEntries(workspace);
  const { asked, example, made } = result;
  const items = example ? { uploads: { bank: uploadOf(made.bankOut) } } : filled(asked, isOfItems);
  return joined(items, { uploads: { plan: uploadOf(made.out) } });
}

export const verify: Step = {
  name: "verify",
  command: "verify",
  title: "Verify",
  purpose: "Decide under the plan whose scores stand, and write a case report for anyone.",
  action: "Verify",
  needs: ["plan", "responses"],
  fields: ["responses", "baseRate", "final"],
  folds: {
    "How to read the responses": ["key", ...READING_RESPONSES],
    "Groups, and a cohort that does not fit": ["group", "trustPlan"],
  },
  omits: ["plan", "person", "method"],
  example: {
    title: "500 synthetic people",
    standsIn: ({ responses, plan: file, bank }) => !responses && Boolean(file ?? !bank),
  },
  takes: planned,
  hides: ({ uploads }) => (uploads.responses ? [] : ["key", ...READING_RESPONSES, "group", "trustPlan"]),
};
