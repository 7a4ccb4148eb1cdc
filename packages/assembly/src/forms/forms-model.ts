import type { CompiledBlueprint } from "../compile.js";
import { NO_PASSAGE } from "../passages.js";
import { LinearModel, type Term } from "./linear-model.js";

/** One form, whose columns are 0 or 1, or the average of several, whose columns are shares. */
export interface Block {
  readonly forms: number;
  /** The model's column for each of the blueprint's that the block may use. */
  readonly columns: ReadonlyMap<number, number>;
}

export interface FormsOutline {
  /** Forms to choose item by item. */
  readonly whole?: number;
  /** Forms for which enough must be left: van der Linden and Adema's (1998) shadow test, relaxed. */
  readonly averaged?: number;
  /** Forms that are settled. */
  readonly settled?: readonly (readonly number[])[];
  /** The items to choose from. Default: the blueprint's candidates. */
  readonly items?: Iterable<number>;
  /** Which of the blueprint's labelled constraints hold. Default: all. */
  readonly holds?: (label: string) => boolean;
}

/** How often items and passages appear beyond their first form. */
export interface Repeats {
  readonly items: number;
  readonly passages: number;
}

/** How many of the forms hold each item, passage and set, by the blueprint's column. */
function usesOf({ program }: CompiledBlueprint, forms: readonly (readonly number[])[]): Int32Array {
  const uses = new Int32Array(program.columnCount);
  for (const form of forms)
    for (const column of new Set(form.flatMap((item) => [item, ...program.groupsOf[item]]))) uses[column]++;
  return uses;
}

export function repeatsOf({ sequence }: CompiledBlueprint, forms: readonly (readonly number[])[]): Repeats {
  const beyondFirst = (all: number[]): number => all.length - new Set(all).size;
  const passagesOf = (form: readonly number[]): number[] =>
    [...new Set(form.map((item) => sequence.passageOf[item]))].filter((passage) => passage !== NO_PASSAGE);
  return { items: beyondFirst(forms.flat()), passages: beyondFirst(forms.flatMap(passagesOf)) };
}

/** A program in which several forms each meet a blueprint. */
export class FormsModel extends LinearModel {
  readonly blocks: readonly Block[];
  private readonly settled: readonly (readonly number[])[];

  constructor(
    private readonly blueprint: CompiledBlueprint,
    {
      whole = 0,
      averaged = 0,
      settled = [],
      items = blueprint.candidates,
      holds = (): boolean => true,
    }: FormsOutline,
  ) {
    super();
    const { itemCount, columnCount } = blueprint.program;
    const open = [...items, ...Array.from({ length: columnCount - itemCount }, (_, k) => itemCount + k)];
    const block = (forms: number, column: () => number): Block => ({
      forms,
      columns: new Map(open.map((each) => [each, column()])),
    });
    this.settled = settled;
    this.blocks = [
      ...Array.from({ length: whole }, () => block(1, () => this.binary())),
      ...(averaged > 0 ? [block(averaged, () => this.continuous(0, 1))] : []),
    ];
    for (const each of this.blocks) this.meetBlueprint(each, holds);
  }

  /** Σ amount·x over a block's items. */
  sum({ columns }: Block, amounts: Float64Array): Term[] {
    return [...columns].flatMap(([item, column]): Term[] => (amounts[item] ? [[column, amounts[item]]] : []));
  }

  /** Terms that come to the repeats of items or passages which these forms add to the settled ones', at a cost for each. */
  repeats(unit: keyof Repeats, cost: number): Term[] {
    const { program, sequence } = this.blueprint;
    const uses = usesOf(this.blueprint, this.settled);
    const passages = new Set(sequence.passageOf);
    return [...this.blocks[0].columns.keys()]
      .filter((each) =>
        unit === "items"
          ? each < program.itemCount
          : each >= program.itemCount && passages.has(each - program.itemCount),
      )
      .map((each) => {
        const repeats = this.continuous(cost);
        const terms = this.blocks.map(({ columns, forms }): Term => [columns.get(each) as number, forms]);
        this.row([...terms, [repeats, -1]], -Infinity, uses[each] > 0 ? 0 : 1);
        return [repeats, 1];
      });
  }

  /** The items of each whole form. */
  formsIn(values: Float64Array, whole: number): number[][] {
    const { itemCount } = this.blueprint.program;
    return this.blocks
      .slice(0, whole)
      .map(({ columns }) =>
        [...columns].flatMap(([item, at]) => (item < itemCount && values[at] > 0.5 ? item : [])),
      );
  }

  private meetBlueprint({ columns }: Block, holds: (label: string) => boolean): void {
    const { program, sequence } = this.blueprint;
    const rows = program.labels.map((): Term[] => []);
    for (const [own, column] of columns) {
      for (let k = program.starts[own]; k < program.starts[own + 1]; k++)
        rows[program.rows[k]].push([column, program.weights[k]]);
      const passage = sequence.passageOf[own] ?? NO_PASSAGE;
      if (passage === NO_PASSAGE) continue;
      // An item needs its passage.
      const needed = columns.get(program.itemCount + passage) as number;
      this.row(
        [
          [column, 1],
          [needed, -1],
        ],
        -Infinity,
        0,
      );
    }
    for (const [row, label] of program.labels.entries())
      if (label === undefined || holds(label)) this.row(rows[row], program.lower[row], program.upper[row]);
  }
}
