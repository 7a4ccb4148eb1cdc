import type { TestRun } from "@thetakit/engine";
import { shareSe } from "@thetakit/irt-core/internal";
import { BandCounts } from "@thetakit/selection/internal";
import type { StudyLog } from "../simulation/give-tests.js";
import { Mean } from "./mean.js";

export interface RealisedShare {
  /** The subtest, in a battery. */
  readonly dimension?: string;
  readonly attribute: string;
  readonly value: string;
  readonly target: number;
  /** Its share of a person's items, averaged over people. */
  readonly share: number;
  readonly shareSe: number;
}

export interface PassageExposure {
  /** The subtest, in a battery. */
  readonly dimension?: string;
  readonly id: string;
  /** The share of people who got any of its items. */
  readonly exposure: number;
  /** No test meets the blueprint without it. */
  readonly isRequired: boolean;
}

export interface ContentFigures {
  /** The blueprint's passages, the most exposed first. */
  readonly passages?: PassageExposure[];
  /** Leaves out required passages. */
  readonly maxPassageExposure?: number;
  readonly maxPassageExposureSe?: number;
  readonly shares?: RealisedShare[];
  /** The share of tests that met every constraint of the blueprint. Only missing items can bring it below 1. */
  readonly blueprintMet?: number;
}

export class ContentTally {
  private readonly areas: { readonly counts: Int32Array; readonly means: Mean[] }[];
  private readonly passages: BandCounts[];
  private readonly met = new Mean();

  constructor(private readonly run: Pick<TestRun, "shares" | "passages" | "hasBlueprint">) {
    this.passages = run.passages.map(({ ids, passageOf }) => new BandCounts([], ids.length, passageOf));
    this.areas = run.shares.map(({ values }) => ({
      counts: new Int32Array(values.length),
      means: values.map(() => new Mean()),
    }));
  }

  add(log: StudyLog, person: number): void {
    const { starts, items, offBlueprint } = log;
    for (const counts of this.passages) counts.addPerson(log, person);
    this.met.add(1 - offBlueprint[person]);
    for (let k = 0; k < this.areas.length; k++) {
      const { areaOf } = this.run.shares[k];
      const { counts, means } = this.areas[k];
      let total = 0;
      counts.fill(0);
      for (let at = starts[person]; at < starts[person + 1]; at++) {
        if (areaOf[items[at]] < 0) continue;
        counts[areaOf[items[at]]]++;
        total++;
      }
      for (let area = 0; total > 0 && area < counts.length; area++) means[area].add(counts[area] / total);
    }
  }

  figures(): ContentFigures {
    const shares = this.run.shares.flatMap(({ dimension, attribute, values, targets }, k) =>
      this.areas[k].means.map(({ value: share, se }, area) => ({
        dimension,
        attribute,
        value: values[area],
        target: targets[area],
        share,
        shareSe: se,
      })),
    );
    return {
      ...(shares.length > 0 && { shares }),
      ...(this.run.hasBlueprint && { blueprintMet: this.met.value }),
      ...(this.passages.length > 0 && this.passageFigures()),
    };
  }

  private passageFigures(): ContentFigures {
    const passages = this.run.passages
      .flatMap(({ dimension, ids, free, fixed }, k) => {
        const rates = this.passages[k].exposure(0);
        return [...fixed, ...free].map((at) => ({
          dimension,
          id: ids[at],
          exposure: rates[at],
          isRequired: fixed.includes(at),
        }));
      })
      .sort((one, other) => other.exposure - one.exposure);
    const most = passages.find(({ isRequired }) => !isRequired)?.exposure ?? 0;
    return { passages, maxPassageExposure: most, maxPassageExposureSe: shareSe(most, this.met.count) };
  }
}
