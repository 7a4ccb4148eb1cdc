import { READING_RESPONSES } from "./items.js";
import type { Step } from "./step.js";

export const screen: Step = {
  name: "screen",
  command: "screen",
  title: "Screen",
  purpose: "Find sittings that need a look: similar answers, unusual speed, or signs of preknowledge.",
  action: "Screen",
  items: ["bank", "test"],
  needs: ["responses"],
  fields: ["responses", "key", "times", "compromised", "group", "falseAlarm"],
  folds: { "How to read the responses": READING_RESPONSES, "Compare two people": ["person", "partner"] },
  example: { title: "600 people, a few of whom had help", texts: { group: "centre" } },
};

export const monitor: Step = {
  name: "monitor",
  command: "monitor",
  title: "Monitor",
  purpose: "Find items that have become easier, quicker or harder over time, as leaked ones do.",
  action: "Monitor",
  items: ["test", "bank"],
  needs: ["responses"],
  fields: ["responses", "key", "times", "falseAlarm", "maxExposure"],
  folds: { "How to read the responses": READING_RESPONSES },
  example: { title: "3,000 tests, with a leak halfway" },
};
