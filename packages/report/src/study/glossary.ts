import { splitRule } from "@thetakit/irt-core/internal";
import type { Definitions, Section } from "../content.js";
import { capitalised } from "../text/words.js";

/** The entries of a registry of rules, from which a report explains their names. */
export type RuleDescriptions = readonly { readonly name: string; readonly description: string }[];

export function studyGlossary(rules: readonly string[], descriptions: RuleDescriptions): Section {
  const used = new Set(rules.flatMap((rule) => splitRule(rule).map(({ name }) => name)));
  const named = descriptions
    .filter(({ name }) => used.has(name))
    .map(({ name, description }) => [name, capitalised(description)] as const);
  const blocks: Definitions[] = [
    { kind: "definitions", title: "Rules", entries: named },
    {
      kind: "definitions",
      title: "Measures",
      entries: [
        [
          "Mean squared error",
          "The mean squared distance between score and ability. Its root is the typical error.",
        ],
        [
          "Overlap",
          "The share of items that two people have in common, on average: what one could pass on to the other.",
        ],
        [
          "Exposure",
          "The share of people who get an item. The highest leaves out opening items that everyone gets.",
        ],
        [
          "Cap",
          "The limit set on exposure. In a simulation the highest exposure can pass it a little by chance.",
        ],
        ["Imbalance (χ²)", "How far exposure is from even. It is 0 when every item is used equally."],
      ],
    },
  ];
  return { title: "Terms", blocks: blocks.filter(({ entries }) => entries.length > 0) };
}
