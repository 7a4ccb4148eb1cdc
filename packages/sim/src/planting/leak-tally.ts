import { Mean } from "../metrics/mean.js";
import { CLASSIFICATIONS, type StudyLog } from "../simulation/give-tests.js";

/** What a leak gave those who knew of it, against their own tests without it. */
export interface LeakFigures {
  readonly peopleWhoKnew: number;
  /** The mean number of leaked items that they were given. */
  readonly knownItems: number;
  readonly knownItemsSe: number;
  /** The mean rise in their scores. */
  readonly inflation: number;
  readonly inflationSe: number;
  /** With a cut score, the rise in the share of them who pass. */
  readonly passGain?: number;
  readonly passGainSe?: number;
}

export class LeakTally {
  private readonly known = new Mean();
  private readonly inflation = new Mean();
  private readonly passGain = new Mean();

  constructor(private readonly hasCut: boolean) {}

  add({ sittings = [], estimates, classifications }: StudyLog): void {
    for (const [person, { unaided, known }] of sittings.entries()) {
      const gain = estimates[person] - (unaided?.theta ?? Number.NaN);
      if (!unaided || Number.isNaN(gain)) continue;
      this.known.add(known);
      this.inflation.add(gain);
      this.passGain.add(Number(CLASSIFICATIONS[classifications[person]] === "pass") - Number(unaided.passed));
    }
  }

  figures(): LeakFigures {
    const { known, inflation, passGain } = this;
    return {
      peopleWhoKnew: known.count,
      knownItems: known.value,
      knownItemsSe: known.se,
      inflation: inflation.value,
      inflationSe: inflation.se,
      ...(this.hasCut && { passGain: passGain.value, passGainSe: passGain.se }),
    };
  }
}
