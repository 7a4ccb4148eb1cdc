import { shareSe } from "@thetakit/irt-core/internal";
import { freeItems, highestOf, type TestLog } from "@thetakit/selection/internal";
import { type ErrorFigures, ErrorTally } from "./errors.js";
import { type ExposedItems, meanOverlap } from "./exposure.js";
import { Mean } from "./mean.js";

export interface AbilityBand extends ErrorFigures {
  /** The band holds the people whose ability is nearest this. */
  readonly ability: number;
  readonly people: number;
  readonly meanLength: number;
  readonly meanLengthSe: number;
  readonly maxExposure: number;
  readonly maxExposureSe: number;
  readonly overlap: number;
  /** With a cut score: the share who passed. */
  readonly passRate?: number;
  readonly passRateSe?: number;
}

interface BandTally {
  readonly errors: ErrorTally;
  readonly lengths: Mean;
  readonly passes: Mean;
  readonly counts: Float64Array;
}

export class ByAbilityTally {
  private readonly bands: BandTally[];
  private readonly upperEdges: Float64Array;

  /** `centres` ascend. */
  constructor(
    private readonly test: ExposedItems,
    private readonly centres: readonly number[],
  ) {
    this.upperEdges = Float64Array.from(centres, (centre, k) => (centre + (centres[k + 1] ?? Infinity)) / 2);
    this.bands = centres.map(() => ({
      errors: new ErrorTally(),
      lengths: new Mean(),
      passes: new Mean(),
      counts: new Float64Array(test.bank.size),
    }));
  }

  add({ abilities, estimates, starts, items }: TestLog, person: number, passed: boolean | undefined): void {
    let band = 0;
    while (abilities[person] > this.upperEdges[band]) band++;
    const { errors, lengths, passes, counts } = this.bands[band];
    errors.add(estimates[person] - abilities[person]);
    lengths.add(starts[person + 1] - starts[person]);
    if (passed !== undefined) passes.add(Number(passed));
    for (let at = starts[person]; at < starts[person + 1]; at++) counts[items[at]]++;
  }

  /** Bands that nobody fell in are left out. */
  figures(): AbilityBand[] {
    const chosen = freeItems(this.test);
    return this.bands.flatMap(({ errors, lengths, passes, counts }, k) => {
      const people = lengths.count;
      if (people === 0) return [];
      const maxExposure = highestOf(counts, chosen) / people;
      return {
        ability: this.centres[k],
        people,
        ...errors.figures(),
        meanLength: lengths.value,
        meanLengthSe: lengths.se,
        maxExposure,
        maxExposureSe: shareSe(maxExposure, people),
        overlap: meanOverlap(counts, people),
        ...(passes.count > 0 && { passRate: passes.value, passRateSe: passes.se }),
      };
    });
  }
}
