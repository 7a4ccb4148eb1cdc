import type { CompiledBlueprint } from "../compile.js";
import { labelsOf, minimalConflict } from "../conflict.js";
import { TOLERANCE } from "../program.js";
import type { Solver } from "../solver.js";
import { FormsModel, type Repeats } from "./forms-model.js";
import { totalOf } from "./linear-model.js";

/** No forms repeat fewer items, or with that many items fewer passages: the bound of the linear relaxation. */
export function fewestRepeats(blueprint: CompiledBlueprint, forms: number, solver: Solver): Repeats {
  const least = (unit: keyof Repeats, items?: number): number => {
    const model = new FormsModel(blueprint, { averaged: forms });
    if (items !== undefined) model.row(model.repeats("items", 0), 0, items);
    const terms = model.repeats(unit, 1);
    if (terms.length === 0) return 0;
    return Math.max(Math.ceil(totalOf(terms, model.solve(solver) as Float64Array) - 100 * TOLERANCE), 0);
  };
  const items = least("items");
  return { items, passages: least("passages", items) };
}

/** Constraints under which the forms must repeat more items than this. The relaxation must show that they do. */
export function causesOfRepeats(
  blueprint: CompiledBlueprint,
  items: Int32Array,
  forms: number,
  repeats: number,
  solver: Solver,
): string[] {
  return minimalConflict((active) => {
    const model = new FormsModel(blueprint, {
      averaged: forms,
      items,
      holds: (label): boolean => active.includes(label),
    });
    model.row(model.repeats("items", 0), 0, repeats);
    return model.solve(solver) !== undefined;
  }, labelsOf(blueprint));
}
