import { InputError, type ItemBank } from "@thetakit/irt-core";
import { type CompiledBlueprint, compileBlueprint, type TestOutline } from "../compile.js";
import { refuseConflicts } from "../conflict.js";
import type { Blueprint } from "../schema.js";
import { loadSolver, type Solver } from "../solver.js";
import { unavoidableItems } from "../unavoidable.js";
import { Exchange } from "./exchange.js";
import { FormsModel, type FormsOutline, type Repeats, repeatsOf } from "./forms-model.js";
import { causesOfRepeats, fewestRepeats } from "./sharing.js";
import { shortlist } from "./shortlist.js";
import {
  type AimedPoint,
  aimedPoints,
  type FormsRequest,
  matchPoints,
  POINTS_PER_SD,
  refuseUnreachableTarget,
} from "./target.js";

/** The solver stops within a cost of 0.25 of its bound, so these accept misses of 10% and 1% more than the least. */
const ROUGH_MISS_COST = 2.5;
const FINE_MISS_COST = 25;
const REPEAT_COST: Repeats = { items: 2000, passages: 50 };
/** Forms whose information differs by less than this share are parallel. */
export const PARALLEL = 0.03;
/** Exchanges start again while forms differ by more than this, which leaves room for the abilities in between. */
const CLOSE_ENOUGH = 0.025;
const MOST_SEARCHES = 8;
/** With more forms than this, the solver keeps the first good form that it finds: proving one best takes most of its time. */
const MOST_POLISHED_FORMS = 3;
/** The most 0–1 columns in a program that chooses all the forms at once. */
const MOST_JOINT_COLUMNS = 5000;

export interface AssembledForms {
  /** Each form's items, in order. */
  readonly forms: number[][];
  /** Items without which no form meets the blueprint. */
  readonly unavoidable: readonly number[];
  /** Constraints that make forms share other items too. */
  readonly causesOfSharing: readonly string[];
  readonly repeats: Repeats;
}

/** The forms whose largest relative miss of the aim is least, among those that repeat least. */
function chooseForms(
  blueprint: CompiledBlueprint,
  outline: FormsOutline & { readonly whole: number },
  points: readonly AimedPoint[],
  missCost: number,
  solver: Solver,
): number[][] {
  const model = new FormsModel(blueprint, outline);
  for (const unit of ["items", "passages"] as const) model.repeats(unit, REPEAT_COST[unit]);
  // A target's own points lead.
  const hasTarget = points.some(({ target }) => target !== undefined);
  const [ofTarget, elsewhere] = [
    model.continuous(missCost),
    model.continuous(hasTarget ? missCost / 10 : missCost),
  ];
  // Each point adds dense rows, which slow every step of the solver. Exchanges will match the points in between.
  const isRough =
    outline.whole + (outline.averaged ?? 0) + (outline.settled?.length ?? 0) > MOST_POLISHED_FORMS;
  const stride = isRough && missCost === ROUGH_MISS_COST ? POINTS_PER_SD : 1;
  const held = points.filter(({ target }, k) => target !== undefined || k % stride === 0);
  for (const block of model.blocks)
    for (const { information, aim, target } of held)
      model.approach(model.sum(block, information), aim, target === undefined ? elsewhere : ofTarget);
  const values = model.solve(solver, isRough);
  if (values) return model.formsIn(values, outline.whole);
  throw new InputError(
    "the solver found no form that meets the blueprint; widen the bounds of its sums and means",
  );
}

/** The largest share by which one form's information exceeds another's. */
function spreadOf(forms: readonly (readonly number[])[], points: readonly AimedPoint[]): number {
  return Math.max(
    ...points.map(({ information }) => {
      const sums = forms.map((form) => form.reduce((sum, item) => sum + information[item], 0));
      return Math.max(...sums) / Math.min(...sums) - 1;
    }),
  );
}

/** The most informative items where the forms differ most, one to every three forms. An item that is much sharper than the rest has no match. */
function hardestToMatch(
  forms: readonly (readonly number[])[],
  points: readonly AimedPoint[],
  barred: ReadonlySet<number>,
): number[] {
  const spreads = points.map((point) => spreadOf(forms, [point]));
  const { information } = points[spreads.indexOf(Math.max(...spreads))];
  return [...new Set(forms.flat())]
    .filter((item) => !barred.has(item))
    .sort((one, other) => information[other] - information[one])
    .slice(0, Math.ceil(forms.length / 3));
}

/** In the blueprint's order, with each passage's items together, and otherwise from easy to hard. */
function inOrder({ sequence }: CompiledBlueprint, { curves }: ItemBank, form: readonly number[]): number[] {
  const place = (item: number): number => Math.round(curves[item].location * 1e6);
  const left = [...form].sort((one, other) => place(one) - place(other) || one - other);
  const items: number[] = [];
  while (left.length > 0)
    items.push(...left.splice(left.indexOf(sequence.next({ items, length: items.length }, left)), 1));
  return items;
}

/**
 * Assembles parallel forms one at a time, each leaving enough for the rest, and then evens them out by exchanges.
 * Every limit counts work, never time, so the forms depend on the request alone.
 * @throws InputError that names the conflict, if the request cannot be met.
 */
export async function assembleForms(
  stated: Blueprint,
  outline: TestOutline,
  request: FormsRequest,
  onProgress?: (done: number, total: number) => void,
): Promise<AssembledForms> {
  const { bank, candidates, length } = outline;
  const count = request.forms;
  const solver = await loadSolver();
  const blueprint = compileBlueprint(stated, outline);
  if (length > candidates.length)
    throw new InputError(`a form of ${length} items cannot be drawn from ${candidates.length}`);
  refuseConflicts(blueprint, outline, solver);
  const unavoidable = count > 1 && stated.constraints.length > 0 ? unavoidableItems(blueprint, solver) : [];
  const inEveryForm = (count - 1) * unavoidable.length;
  const usable = blueprint.candidates.length;
  if (count * length - inEveryForm > usable) {
    const most = Math.floor((usable - unavoidable.length) / (length - unavoidable.length));
    throw new InputError(
      `${count} forms of ${length} items need ${count * length - inEveryForm} different items, and there are ${usable} to draw on: enough for ${most}`,
    );
  }
  const fewest = fewestRepeats(blueprint, count, solver);
  const matched = matchPoints(bank, request);
  refuseUnreachableTarget(blueprint, candidates, matched, count, fewest, solver);
  const points = aimedPoints(blueprint, matched, count, fewest, solver);
  const offered = shortlist(blueprint, points, count * length);

  const repeatCost = ({ items, passages }: Repeats): number =>
    items * REPEAT_COST.items + passages * REPEAT_COST.passages;
  const costOf = (forms: number[][]): number =>
    repeatCost(repeatsOf(blueprint, forms)) + spreadOf(forms, points);
  const better = (one: number[][], other: number[][]): number[][] =>
    costOf(other) < costOf(one) ? other : one;
  // Choosing the forms counts as half of the work, and exchanges as the other half.
  const report = (chosen: number, searches: number): void =>
    onProgress?.(chosen * MOST_SEARCHES + searches * count, 2 * count * MOST_SEARCHES);
  const evened = (start: number[][]): number[][] => {
    const barred = new Set<number>();
    report(count, 0);
    let best = new Exchange(blueprint, points, start).search(0, barred);
    for (let seed = 1, last = best; seed < MOST_SEARCHES && spreadOf(best, points) > CLOSE_ENOUGH; seed++) {
      report(count, seed);
      for (const item of hardestToMatch(last, points, barred)) barred.add(item);
      last = new Exchange(blueprint, points, last).search(seed, barred);
      best = better(best, last);
    }
    return spreadOf(best, points) > PARALLEL ? better(best, start) : best;
  };
  const inTurn = (missCost: number): number[][] => {
    const settled: number[][] = [];
    for (let averaged = count - 1; averaged >= 0; averaged--) {
      report(settled.length, 0);
      settled.push(
        ...chooseForms(blueprint, { whole: 1, averaged, settled, items: offered }, points, missCost, solver),
      );
    }
    return evened(settled);
  };
  let forms = inTurn(ROUGH_MISS_COST);
  // Exchanges cannot change a form's passages, so there the solver must do more.
  if (stated.passages && spreadOf(forms, points) > PARALLEL) forms = better(forms, inTurn(FINE_MISS_COST));
  // What an early form left may suffice only in fractions of items.
  if (repeatCost(repeatsOf(blueprint, forms)) > repeatCost(fewest) && count * usable <= MOST_JOINT_COLUMNS)
    forms = better(forms, evened(chooseForms(blueprint, { whole: count }, points, ROUGH_MISS_COST, solver)));
  report(count, MOST_SEARCHES);
  return {
    forms: forms.map((form) => inOrder(blueprint, bank, form)),
    unavoidable,
    causesOfSharing:
      fewest.items > inEveryForm ? causesOfRepeats(blueprint, candidates, count, inEveryForm, solver) : [],
    repeats: repeatsOf(blueprint, forms),
  };
}
