import { Assembler } from "./assembler.js";
import type { CompiledBlueprint } from "./compile.js";
import { Progress } from "./progress.js";
import type { Solver } from "./solver.js";

/** Items without which no test meets a feasible blueprint, whether or not it names them. No cap can apply to them. */
export function unavoidableItems(
  { program, sequence, candidates }: CompiledBlueprint,
  solver: Solver,
): number[] {
  const progress = new Progress(program);
  progress.moveTo({ items: [], length: 0 });
  const assembler = new Assembler(program, sequence.passageOf, progress, solver);
  const isOpen = new Uint8Array(program.itemCount);
  for (const item of candidates) isOpen[item] = 1;
  // Unequal merits spare the solver a search among ties.
  const merits = Float64Array.from(isOpen, (_, item) => (item * Math.SQRT2) % 1);
  const suspects = new Set(assembler.complete(isOpen, merits));
  for (const item of suspects) merits[item] -= 1;
  for (const item of suspects) {
    isOpen[item] = 0;
    const without = assembler.complete(isOpen, merits);
    isOpen[item] = 1;
    if (without) for (const other of suspects) if (!without.includes(other)) suspects.delete(other);
  }
  return [...suspects];
}
