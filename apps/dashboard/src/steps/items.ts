import { joined, uploadOf } from "../forms/entries.js";
import type { StepResult } from "../workspace/workspace.js";
import { READING_BANK } from "./built-in.js";
import type { Made, Offer, Step } from "./step.js";

export const READING_RESPONSES = [
  ...["omitted", "notGiven", "extra", "personColumn", "lowestScore", "phase", "ignoreUnknown", "trustBank"],
] as const;

function asWorkingBank({ made }: StepResult): Offer[] {
  const entries = joined({ uploads: { bank: uploadOf(made.out ?? made.csv) } });
  return [{ label: "Use as the working bank", to: "bank", entries }];
}

export const calibrate: Step = {
  name: "calibrate",
  command: "calibrate",
  title: "Calibrate",
  purpose: "Estimate the items' parameters from people's answers, and find items that misbehave.",
  action: "Calibrate",
  needs: ["responses"],
  fields: ["responses", "key", "model"],
  folds: {
    "How to read the responses": READING_RESPONSES,
    "Groups and subtests": ["group", "attributes", "drop"],
    "Known items": ["bank", "scale", "format", "steps", "columns", "test"],
  },
  example: {
    title: "1,000 people's choices on 30 items",
    standsIn: (uploads) => !Object.values(uploads).some(Boolean),
  },
  makes: (): Made => ({ out: { file: "calibrated-bank.csv", label: "The calibrated bank" } }),
  offers: asWorkingBank,
};

export const bank: Step = {
  name: "bank",
  command: "bank",
  title: "Bank",
  purpose: "Read and check the item bank that the other pages work on.",
  needs: ["bank"],
  fields: [],
  example: { title: READING_BANK },
  makes: ({ texts }): Made =>
    texts.reserve ? { csv: { file: "pooled-bank.csv", label: "The bank with its pools" } } : {},
};

export const link: Step = {
  name: "link",
  command: "link",
  title: "Link",
  purpose: "Put the working bank on the scale of an older one, through the items that they share.",
  action: "Link",
  items: ["bank"],
  needs: ["to"],
  fields: ["to", "toScale", "method"],
  example: { title: "Two calibrations, with some drift" },
  makes: (): Made => ({ csv: { file: "linked-bank.csv", label: "The linked bank" } }),
  offers: asWorkingBank,
};

export const dif: Step = {
  name: "dif",
  command: "dif",
  title: "DIF",
  purpose: "Find items that work differently for equally able people of different groups.",
  action: "Look for DIF",
  items: ["bank", "test"],
  needs: ["responses"],
  fields: ["responses", "key", "group", "reference"],
  folds: { "How to read the responses": READING_RESPONSES },
  example: { title: "900 people in two language groups", texts: { group: "language" } },
};
