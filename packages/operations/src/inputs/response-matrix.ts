import { type ResponseMatrix, ResponseMatrixBuilder } from "@thetakit/calibration/internal";
import type { DesignInput } from "@thetakit/engine";
import { oneOccasion, readResponseColumns, withGroupColumn } from "@thetakit/formats/internal";
import { FaultList, firstSpelling, type ItemBank, ItemCatalogue } from "@thetakit/irt-core/internal";
import type { Reading } from "../operation.js";
import { omittedCodes, openResponses, type ResponseValues } from "./responses.js";

export interface MatrixSource {
  /** Its items keep their indices, and answers that contradict it are refused. */
  readonly bank?: ItemBank;
  /** Items that the bank lacks follow its own, in the file's order. Otherwise they are refused. */
  readonly addItems?: boolean;
  /** The answers to this design's pretest items are left out. */
  readonly design?: DesignInput;
}

/** Reads everyone's answers into memory, with their choices if there is a key, and the column that `group` names. */
export async function loadResponseMatrix(
  values: ResponseValues & { readonly group?: string },
  context: Reading,
  { bank, addItems = !bank, design }: MatrixSource = {},
): Promise<ResponseMatrix> {
  const { group, phase, omitted } = values;
  const [input, options] = await openResponses(values, context, design);
  const catalogue = new ItemCatalogue(bank);
  const batches = readResponseColumns(input, catalogue, {
    ...options,
    addItems,
    extra: withGroupColumn({ items: catalogue.calibrated }, options.extra, group),
    keepChoices: options.key !== undefined,
    requirePhases: phase !== undefined && phase !== "both",
    checkAgainst: bank && { bank, phase },
  });
  const builder = new ResponseMatrixBuilder();
  const spellings = new Map<string, string>();
  const faults = new FaultList();
  let names: readonly string[] | undefined;
  for await (const { people, starts, items, responses, choices } of oneOccasion(batches, input.name, phase)) {
    names = choices?.names;
    for (const [k, { person, row, extra }] of people.entries()) {
      const start = starts[2 * k + (phase === "verification" ? 1 : 0)];
      const end = starts[2 * k + (phase === "initial" ? 1 : 2)];
      const name = group === undefined ? undefined : firstSpelling(spellings, extra[group]);
      if (name === "" && end > start) {
        const problem = `person "${person}" has no group; fill it in, with a word such as unknown if need be`;
        faults.add({ file: input.name, row, column: group, problem });
      }
      builder.add(
        { length: end - start, items: items.subarray(start, end), responses: responses.subarray(start, end) },
        name,
        choices?.codes.subarray(start, end),
      );
    }
  }
  faults.throwIfAny();
  return builder.build(catalogue.ids, names && { names, omitted: omittedCodes(omitted, names) });
}
