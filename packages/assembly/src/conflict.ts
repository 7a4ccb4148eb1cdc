import { InputError } from "@thetakit/irt-core";
import { Assembler } from "./assembler.js";
import { listed } from "./attributes.js";
import type { CompiledBlueprint, TestOutline } from "./compile.js";
import { LENGTH_ROW } from "./program.js";
import { Progress } from "./progress.js";
import type { Solver } from "./solver.js";

type Feasibility = (labels: readonly string[]) => boolean;

/** What a conflict can name. */
export function labelsOf({ program }: Pick<CompiledBlueprint, "program">): string[] {
  return [...new Set(program.labels)].filter((label) => label !== undefined);
}

/**
 * Of `suspects`, which conflict with `kept`, a part that still does and from which none can be left out.
 * Halving takes about k·log(n/k) solves for k culprits among n (QuickXplain).
 */
export function minimalConflict(
  isFeasible: Feasibility,
  suspects: readonly string[],
  kept: readonly string[] = [],
): string[] {
  if (suspects.length === 1) return [...suspects];
  const culpritsAmong = (some: readonly string[], others: readonly string[]): string[] =>
    isFeasible([...kept, ...others]) ? minimalConflict(isFeasible, some, [...kept, ...others]) : [];
  const first = suspects.slice(0, suspects.length >> 1);
  const ofSecond = culpritsAmong(suspects.slice(first.length), first);
  return [...culpritsAmong(first, ofSecond), ...ofSecond];
}

/** @throws InputError if no test can meet the blueprint, or if none that may stop early ever could. */
export function refuseConflicts(
  { program, sequence }: CompiledBlueprint,
  outline: TestOutline,
  solver: Solver,
): void {
  const { bank, candidates, openingItems, length } = outline;
  const progress = new Progress(program);
  const assembler = new Assembler(program, sequence.passageOf, progress, solver);
  const opening = `the opening items (${listed(openingItems.map((item) => bank.items[item].id))})`;
  const labels = labelsOf({ program });
  if (openingItems.length > 0) labels.push(opening);
  // Unequal merits spare the solver a search among ties.
  const merits = Float64Array.from(bank.items, (_, item) => (item * Math.SQRT2) % 1);

  const isFeasible = (active: readonly string[], mustEndEarly: boolean): boolean => {
    const holds = new Set([undefined, ...active]);
    const lower = program.lower.map((bound, row) => (holds.has(program.labels[row]) ? bound : -Infinity));
    const upper = program.upper.map((bound, row) => (holds.has(program.labels[row]) ? bound : Infinity));
    if (mustEndEarly) [lower[LENGTH_ROW], upper[LENGTH_ROW]] = [0, length - 1];
    const given = { items: openingItems, length: holds.has(opening) ? openingItems.length : 0 };
    progress.moveTo(given);
    const isOpen = new Uint8Array(bank.size);
    for (const item of candidates) isOpen[item] = 1 - progress.isTaken[item];
    if (given.length > 0) sequence.closePassed(given, isOpen);
    return assembler.complete(isOpen, merits, { lower, upper }) !== undefined;
  };
  const refuse = (mustEndEarly: boolean, problem: (count: number) => string): void => {
    if (isFeasible(labels, mustEndEarly)) return;
    const conflict = minimalConflict((active) => isFeasible(active, mustEndEarly), labels);
    throw new InputError([problem(conflict.length), ...conflict].join("\n  "));
  };

  refuse(false, (count) =>
    count === 1
      ? "no test can meet the blueprint, since the bank's items cannot meet this:"
      : "no test can meet the blueprint. These conflict, and leaving out any one of them ends this conflict:",
  );
  if (!outline.mayStopEarly) return;
  refuse(true, () => `no test could stop early, since it takes all ${length} items to meet:`);
}
