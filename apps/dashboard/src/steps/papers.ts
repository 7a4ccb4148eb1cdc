import { type Entries, joined } from "../forms/entries.js";
import { bankEntries } from "../workspace/inputs.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Step } from "./step.js";

/** The form's own entry that says which of the paper's banks the working bank stands for. */
export const REPLACES = "replaces";

function paper(name: string): Omit<Step, "title" | "purpose"> {
  return {
    name,
    command: "reproduce",
    action: "Run",
    fields: ["examinees", "seed"],
    omits: ["paper", "smallBank", "largeBank"],
    opensRunning: true,
    defaults: () => ({ paper: name, examinees: "2000", seed: "1" }),
  };
}

const QUICK_LOOK = "A run of 2,000 people is a quick look; use 10,000 to judge the figures.";

export const segall: Step = {
  ...paper("segall"),
  title: "Segall",
  purpose: `Can a short proctored test find those who had help at home? Segall (2001), on a synthetic stand-in for his battery. ${QUICK_LOOK}`,
};

function inPlaceOfBank(workspace: Workspace, { texts }: Entries): Entries | undefined {
  const [role, own] = [texts[REPLACES], bankEntries(workspace)];
  return role && own ? joined(own, { uploads: { bank: undefined, [role]: own.uploads.bank } }) : undefined;
}

export const chengLiou: Step = {
  ...paper("cheng-liou"),
  title: "Cheng–Liou",
  purpose: `How do six rules trade precision against even use of the bank? On synthetic banks like the paper's, or on yours. ${QUICK_LOOK}`,
  fields: ["examinees", "seed", REPLACES],
  takes: inPlaceOfBank,
};
