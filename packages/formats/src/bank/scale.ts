import { mention } from "@thetakit/irt-core";
import type { BankDraft } from "./draft.js";
import type { BankFormat } from "./format.js";

const GENERAL_HINT = "1 for the logistic metric (mirt, flexMIRT, catR, jsCAT), 1.7 or 1.702 for the normal";

/** Gives every item its D, from the file, the user or the format. D is never guessed, and sources must agree. */
export function settleScale(draft: BankDraft, format: BankFormat, given: number | undefined): void {
  if (given !== undefined && format.scale !== undefined && given !== format.scale) {
    draft.refuse(
      `a ${format.name} file has D = ${format.scale}, but ${mention("scale")} says ${given}; leave out ${mention("scale")}, or name another ${mention("format")}`,
    );
  }
  const outside = given ?? format.scale;
  const { entries } = draft;
  if (outside === undefined && entries.length > 0 && entries.every(({ item }) => item.D === undefined)) {
    const cause = draft.ambiguousScale
      ? "after A, B and C, a column D of ones may be the upper asymptote, so the scaling constant D is not known"
      : "the scaling constant D is not stated, and a wrong one would change every score";
    const remedy = format.isHeading
      ? `add a column D or give ${mention("scale")}`
      : `give ${mention("scale")}`;
    draft.faults.add({
      file: draft.file,
      problem: `${cause}; ${remedy}: ${format.scaleHint ?? GENERAL_HINT}`,
    });
    // Any valid D lets the other parameters be checked.
    for (const entry of entries) entry.item = { ...entry.item, D: 1 };
  }
  if (outside === undefined) return;
  const differing = entries.find(({ item, sound }) => sound && (item.D ?? outside) !== outside);
  if (differing) {
    const source = given === undefined ? `a ${format.name} file has D =` : `${mention("scale")} says`;
    const problem = `D is ${differing.item.D}, but ${source} ${outside}; find out which the calibration used`;
    draft.refuse(problem, differing.row, draft.headings.get("D"));
  }
  for (const entry of entries) entry.item = { ...entry.item, D: outside };
}
