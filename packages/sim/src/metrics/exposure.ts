import type { TestRun } from "@thetakit/engine";
import { jackknifeSe, shareSe, sum } from "@thetakit/irt-core/internal";
import { BandCounts, freeItems, highestOf, type TestLog } from "@thetakit/selection/internal";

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
  /** The same over pairs in the same tenth of ability, as a thief and those who buy from them are. */
  readonly likeOverlap: number;
  readonly likeOverlapSe: number;
  /** The highest exposure within any tenth of ability. */
  readonly likeMaxExposure: number;
  readonly likeMaxExposureSe: number;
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

/** Sums over people: how many there are, and how many got each item, in each band of ability. */
interface Counts {
  readonly people: Float64Array;
  readonly byBand: readonly Float64Array[];
  readonly all: Float64Array;
  readonly size: number;
}

const added = (rows: readonly Float64Array[]): Float64Array =>
  rows.reduce((sum, row) => sum.map((count, k) => count + row[k]));

function countsOf(people: Float64Array, given: Float64Array): Counts {
  const items = given.length / people.length;
  const byBand = Array.from(people, (_, band) => given.subarray(band * items, (band + 1) * items));
  return { people, byBand, all: added(byBand), size: sum(people) };
}

/** Each band's overlap, weighted by its people. Someone alone in a band has nobody to compare with. */
function likeOverlap({ people, byBand }: Counts): number {
  const paired = people.map((count) => (count > 1 ? count : 0));
  return sum(paired.map((count, band) => count * meanOverlap(byBand[band], count))) / (sum(paired) || 1);
}

/** Counts how often each item is given. People are dealt into groups, whose jackknife gives the errors. */
export class ExposureTally {
  private readonly groups: BandCounts[];
  private people = 0;

  /** `tenths` are the abilities between bands. */
  constructor(
    private readonly test: ExposedItems,
    tenths: readonly number[],
  ) {
    this.groups = Array.from({ length: JACKKNIFE_GROUPS }, () => new BandCounts(tenths, test.bank.size));
  }

  add(log: TestLog, person: number): void {
    this.groups[this.people++ % JACKKNIFE_GROUPS].addPerson(log, person);
  }

  figures(): ExposureFigures {
    const { people, test, groups } = this;
    const { bank, candidates } = test;
    const given = added(groups.map((group) => group.given));
    const everyone = countsOf(added(groups.map((group) => group.people)), given);
    const total = everyone.all;
    const chosen = freeItems(test);
    const byDifficulty = [...candidates].sort(
      (left, right) => bank.curves[left].location - bank.curves[right].location,
    );
    const without = (group: BandCounts): Counts =>
      countsOf(
        everyone.people.map((count, band) => count - group.people[band]),
        given.map((count, k) => count - group.given[k]),
      );
    const errorOf = (figure: (counts: Counts) => number): number =>
      jackknifeSe(groups.slice(0, people).map((group) => figure(without(group))));
    const maxExposure = highestOf(total, chosen) / people;
    const highest = everyone.people.map((count, band) =>
      count > 0 ? highestOf(everyone.byBand[band], chosen) / count : -1,
    );
    const worst = highest.indexOf(Math.max(...highest));
    return {
      chiSquare: chiSquare(total, people, chosen),
      chiSquareSe: errorOf(({ all, size }) => chiSquare(all, size, chosen)),
      maxExposure,
      maxExposureSe: shareSe(maxExposure, people),
      overlap: meanOverlap(total, people),
      overlapSe: errorOf(({ all, size }) => meanOverlap(all, size)),
      likeOverlap: likeOverlap(everyone),
      likeOverlapSe: errorOf(likeOverlap),
      likeMaxExposure: highest[worst],
      likeMaxExposureSe: shareSe(highest[worst], everyone.people[worst]),
      klIndex: klIndex(total, byDifficulty),
      klIndexSe: errorOf(({ all }) => klIndex(all, byDifficulty)),
      unused: candidates.filter((item) => total[item] === 0).length,
      exposure: Object.fromEntries(
        [...candidates].map((item) => [bank.items[item].id, total[item] / people]),
      ),
    };
  }
}
