import { Assembler } from "./assembler.js";
import type { CompiledBlueprint } from "./compile.js";
import { NO_PASSAGE } from "./passages.js";
import { Progress } from "./progress.js";
import type { Solver } from "./solver.js";

function unavoidable(
  { program, sequence, candidates }: CompiledBlueprint,
  solver: Solver,
  unitOf: (item: number) => number,
): number[] {
  const progress = new Progress(program);
  progress.moveTo({ items: [], length: 0 });
  const assembler = new Assembler(program, sequence.passageOf, progress, solver);
  const isOpen = new Uint8Array(program.itemCount);
  // Unequal merits spare the solver a search among ties.
  const merits = Float64Array.from(isOpen, (_, item) => (item * Math.SQRT2) % 1);
  const unitsWithout = (closed?: number): number[] | undefined => {
    for (const item of candidates) isOpen[item] = Number(unitOf(item) !== closed);
    return assembler.complete(isOpen, merits)?.map(unitOf);
  };
  const suspects = new Set(unitsWithout());
  suspects.delete(NO_PASSAGE);
  for (const item of candidates) if (suspects.has(unitOf(item))) merits[item] -= 1;
  for (const unit of suspects) {
    const without = unitsWithout(unit);
    if (without) for (const other of suspects) if (!without.includes(other)) suspects.delete(other);
  }
  return [...suspects];
}

/** Items without which no test meets a feasible blueprint, whether or not it names them. No cap can apply to them. */
export function unavoidableItems(blueprint: CompiledBlueprint, solver: Solver): number[] {
  return unavoidable(blueprint, solver, (item) => item);
}

/** The same of passages. */
export function unavoidablePassages(blueprint: CompiledBlueprint, solver: Solver): number[] {
  return unavoidable(blueprint, solver, (item) => blueprint.sequence.passageOf[item]);
}
