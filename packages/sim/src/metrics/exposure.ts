import type { TestRun } from "@thetakit/engine";
import { shareSe } from "@thetakit/irt-core/internal";
import { freeItems, highestOf, type TestLog } from "@thetakit/selection/internal";

const KL_BINS = 10;
const JACKKNIFE_GROUPS = 20;

/** Items that the design gives to everyone are left out of χ² and of the maximum, and count in the rest. */
export interface ExposureFigures {
  /** Σ (rⱼ − r̄)²/r̄ over exposure rates. */
  readonly chiSquare: number;
  readonly chiSquareSe: number;
  readonly maxExposure: number;
  readonly maxExposureSe: number;
  /** The mean share of items that two people have in common, over all pairs. */
  readonly overlap: number;
  readonly overlapSe: number;
  /** KL(given ‖ bank) over bins that each hold a tenth of the bank's difficulties. */
  readonly klIndex: number;
  readonly klIndexSe: number;
  /** How many items nobody got. */
  readonly unused: number;
  /** By item id, the share of people who got it. */
  readonly exposure: Record<string, number>;
}

export type ExposedItems = Pick<TestRun, "bank" | "candidates" | "fixedItems">;

/** Items in common, summed over pairs, over the mean length: Σ nⱼ(nⱼ − 1) / ((N − 1)·Σ nⱼ). */
export function meanOverlap(counts: Float64Array, people: number): number {
  let pairs = 0;
  let given = 0;
  for (const count of counts) {
    pairs += count * (count - 1);
    given += count;
  }
  return pairs > 0 ? pairs / ((people - 1) * given) : 0;
}

function chiSquare(counts: Float64Array, people: number, chosen: Int32Array): number {
  const mean = chosen.reduce((sum, item) => sum + counts[item], 0) / chosen.length;
  return mean > 0 ? chosen.reduce((sum, item) => sum + (counts[item] - mean) ** 2, 0) / (mean * people) : 0;
}

function klIndex(counts: Float64Array, byDifficulty: readonly number[]): number {
  const given = byDifficulty.reduce((sum, item) => sum + counts[item], 0);
  const edge = (bin: number): number => Math.round((bin * byDifficulty.length) / KL_BINS);
  let divergence = 0;
  for (let bin = 0; bin < KL_BINS; bin++) {
    const items = byDifficulty.slice(edge(bin), edge(bin + 1));
    const share = items.reduce((sum, item) => sum + counts[item], 0) / given;
    if (share > 0) divergence += share * Math.log((share * byDifficulty.length) / items.length);
  }
  return divergence;
}

/** Counts how often each item is given. People are dealt into groups, whose jackknife gives the errors. */
export class ExposureTally {
  private readonly groups: Float64Array[];
  private people = 0;

  constructor(private readonly test: ExposedItems) {
    this.groups = Array.from({ length: JACKKNIFE_GROUPS }, () => new Float64Array(test.bank.size));
  }

  add({ starts, items }: Pick<TestLog, "starts" | "items">, person: number): void {
    const counts = this.groups[this.people++ % JACKKNIFE_GROUPS];
    for (let at = starts[person]; at < starts[person + 1]; at++) counts[items[at]]++;
  }

  figures(): ExposureFigures {
    const { people, test } = this;
    const { bank, candidates } = test;
    const total = this.groups.reduce((sum, group) => sum.map((count, item) => count + group[item]));
    const chosen = freeItems(test);
    const byDifficulty = [...candidates].sort(
      (left, right) => bank.curves[left].location - bank.curves[right].location,
    );
    const withoutEach = this.groups.slice(0, people).map((group, g) => ({
      counts: total.map((count, item) => count - group[item]),
      size: people - Math.ceil((people - g) / JACKKNIFE_GROUPS),
    }));
    const jackknifeSe = (figure: (counts: Float64Array, size: number) => number): number => {
      const values = withoutEach.map(({ counts, size }) => figure(counts, size));
      const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
      return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) * (1 - 1 / values.length));
    };
    const maxExposure = highestOf(total, chosen) / people;
    return {
      chiSquare: chiSquare(total, people, chosen),
      chiSquareSe: jackknifeSe((counts, size) => chiSquare(counts, size, chosen)),
      maxExposure,
      maxExposureSe: shareSe(maxExposure, people),
      overlap: meanOverlap(total, people),
      overlapSe: jackknifeSe(meanOverlap),
      klIndex: klIndex(total, byDifficulty),
      klIndexSe: jackknifeSe((counts) => klIndex(counts, byDifficulty)),
      unused: candidates.filter((item) => total[item] === 0).length,
      exposure: Object.fromEntries(
        [...candidates].map((item) => [bank.items[item].id, total[item] / people]),
      ),
    };
  }
}
