import { STOP_REASONS, type StopReason, type TestRun } from "@thetakit/engine/internal";
import { CLASSIFICATIONS, type StudyLog } from "../simulation/give-tests.js";
import { type AbilityBand, ByAbilityTally } from "./by-ability.js";
import { type ContentFigures, ContentTally } from "./content.js";
import { type ExposureFigures, ExposureTally } from "./exposure.js";
import { Mean } from "./mean.js";
import { type PrecisionFigures, PrecisionTally } from "./precision.js";

export interface ClassificationFigures {
  /** The share of people put on the side of the cut where their ability lies. */
  readonly accuracy: number;
  readonly accuracySe: number;
  /** The share of people below the cut who passed; null if there were none below it. */
  readonly falsePass: number | null;
  readonly falsePassSe: number | null;
  /** The share of people at or above the cut who failed; likewise. */
  readonly falseFail: number | null;
  readonly falseFailSe: number | null;
}

/** A field that ends in `Se` is the Monte Carlo standard error of its namesake. */
export interface StudyFigures extends PrecisionFigures, ExposureFigures, ContentFigures {
  /** People who got a score. Only in a replay can anyone be without. */
  readonly examinees: number;
  /** How many of those scores are at an end of the range of estimates. */
  readonly atBound: number;
  readonly meanLength: number;
  readonly meanLengthSe: number;
  /** How many people got 0, 1, 2, … scored items. */
  readonly lengths: number[];
  /** How many tests ended for each reason. */
  readonly stopReasons: Partial<Record<StopReason, number>>;
  readonly classification?: ClassificationFigures;
  readonly byAbility: AbilityBand[];
}

/** Sums up a study person by person, in constant memory. The result does not depend on how people are chunked. */
export class StudyTally {
  private readonly precision: PrecisionTally;
  private readonly exposure: ExposureTally;
  private readonly content: ContentTally;
  private readonly byAbility: ByAbilityTally;
  private readonly length = new Mean();
  private readonly lengths: number[];
  private readonly stopReasons = STOP_REASONS.map(() => 0);
  private readonly falsePasses = new Mean();
  private readonly falseFails = new Mean();
  private atBound = 0;

  constructor(
    private readonly run: TestRun,
    bandCentres: readonly number[],
    tenths: readonly number[],
  ) {
    this.precision = new PrecisionTally(run.length, run.bank.dimensions);
    this.exposure = new ExposureTally(run, tenths);
    this.content = new ContentTally(run);
    this.byAbility = new ByAbilityTally(run, bandCentres);
    this.lengths = new Array(run.length + 1).fill(0);
  }

  add(log: StudyLog): void {
    const { cut } = this.run;
    for (let person = 0; person < log.people; person++) {
      if (Number.isNaN(log.estimates[person] - log.abilities[person])) continue;
      const length = log.starts[person + 1] - log.starts[person];
      const passed = cut === undefined ? undefined : CLASSIFICATIONS[log.classifications[person]] === "pass";
      this.precision.add(log, person);
      this.exposure.add(log, person);
      this.content.add(log, person);
      this.byAbility.add(log, person, passed);
      this.length.add(length);
      this.lengths[length]++;
      this.atBound += log.atBound[person];
      this.stopReasons[log.stopReasons[person]]++;
      if (cut === undefined) continue;
      if (log.abilities[person] < cut) this.falsePasses.add(Number(passed));
      else this.falseFails.add(Number(!passed));
    }
  }

  get examinees(): number {
    return this.length.count;
  }

  figures(): StudyFigures {
    return {
      examinees: this.examinees,
      ...this.precision.figures(),
      atBound: this.atBound,
      meanLength: this.length.value,
      meanLengthSe: this.length.se,
      lengths: this.lengths,
      stopReasons: Object.fromEntries(
        STOP_REASONS.map((reason, k) => [reason, this.stopReasons[k]]).filter(([, count]) => count !== 0),
      ),
      ...(this.run.cut !== undefined && { classification: this.classification() }),
      ...this.content.figures(),
      byAbility: this.byAbility.figures(),
      ...this.exposure.figures(),
    };
  }

  private classification(): ClassificationFigures {
    const { falsePasses, falseFails } = this;
    const errors = new Mean();
    errors.include(falsePasses);
    errors.include(falseFails);
    return {
      accuracy: 1 - errors.value,
      accuracySe: errors.se,
      falsePass: falsePasses.count > 0 ? falsePasses.value : null,
      falsePassSe: falsePasses.count > 0 ? falsePasses.se : null,
      falseFail: falseFails.count > 0 ? falseFails.value : null,
      falseFailSe: falseFails.count > 0 ? falseFails.se : null,
    };
  }
}
