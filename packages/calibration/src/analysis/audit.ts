import type { RunOptions } from "@thetakit/jobs";
import type { BatteryCalibration } from "../battery.js";
import type { CalibratedItem } from "../calibrate.js";
import type { ItemNote } from "../item-plans.js";
import type { ResponseMatrix } from "../response-matrix.js";
import { type AnalysedItem, analyseItems, type ItemAnalysis } from "./analyse-items.js";

/** What item analysis adds to an item. One that nobody answered has no `fit`. */
type Findings = Omit<AnalysedItem, "id" | "people" | "fit"> & { readonly fit: AnalysedItem["fit"] | null };

export type AuditedItem = CalibratedItem & Findings;
export type AuditedNote = ItemNote & Findings;

/** A calibration with its item analysis. */
export interface Audit {
  readonly items: readonly AuditedItem[];
  readonly dropped: readonly AuditedNote[];
  /** For each subtest. */
  readonly analysis: readonly (Omit<ItemAnalysis, "items"> & { readonly dimension?: string })[];
}

/** Analyses each subtest. `items` are those of all the subtests, in the order wanted. */
export async function auditCalibration(
  matrix: ResponseMatrix,
  { subtests }: BatteryCalibration,
  items: readonly CalibratedItem[],
  work?: RunOptions,
): Promise<Audit> {
  const findings = new Map<string, Findings>();
  const analysis: Audit["analysis"][number][] = [];
  for (const subtest of subtests) {
    const { items: analysed, ...whole } = await analyseItems(matrix, subtest, work);
    for (const { id, people: _, ...found } of analysed) findings.set(id, found);
    analysis.push({ dimension: subtest.dimension, ...whole });
  }
  const withFindings = <Own extends { readonly id: string }>(own: Own): Own & Findings => ({
    ...own,
    ...(findings.get(own.id) ?? { fit: null, flags: [], bands: [], choices: [] }),
  });
  return {
    items: items.map(withFindings),
    dropped: subtests.flatMap(({ dropped }) => dropped.map(withFindings)),
    analysis,
  };
}
