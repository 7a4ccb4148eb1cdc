import { clamp, InputError, leastWhere, mention, quoted } from "@thetakit/irt-core/internal";
import type { Score } from "../score.js";

/** The reported score is `mean` + `sd`·θ, rounded and then held within its limits. */
export interface ReportScale {
  readonly mean: number;
  readonly sd: number;
  /** Scores are the nearest multiple of this, and halves go up. */
  readonly round?: number;
  readonly min?: number;
  readonly max?: number;
}

/** How θ, or the composite of several dimensions, is reported. */
export interface Reporting {
  readonly reportScale?: ReportScale;
  /** The least reported score of each level, by name. Without a scale it is a θ. */
  readonly levels?: Readonly<Record<string, number>>;
}

export interface Level {
  readonly name: string;
  /** The least reported score in it; null for the lowest level. */
  readonly from: number | null;
}

/** Decimal steps such as 0.1 leave noise in a product's last binary digits, which must not decide a level. */
function withoutNoise(value: number): number {
  return Number(value.toPrecision(14));
}

function checkReportScale({ mean, sd, round = 1, min = -Infinity, max = Infinity }: ReportScale): void {
  const refuse = (problem: string): never => {
    throw new InputError({ setting: "reportScale", problem });
  };
  if (!(sd > 0)) refuse(`needs an sd above 0, found ${sd}`);
  if (!(round > 0)) refuse(`needs a round above 0, found ${round}`);
  if (!(min < max)) refuse(`needs a min below its max, found ${min} and ${max}`);
  if (![mean, sd, round, 1 / round].every((value) => Math.abs(value) <= 1e9))
    refuse("takes numbers up to a billion, and rounds to no less than a billionth");
}

/** Turns estimates into reported scores and levels. */
export class Reporter {
  /** From the lowest up; empty if none were stated. */
  readonly levels: readonly Level[];
  readonly scale: ReportScale | undefined;

  /** `range` holds the estimates. @throws InputError for a scale or a level that could tell nobody apart. */
  constructor(
    { reportScale, levels = {} }: Reporting,
    readonly range: readonly [number, number],
  ) {
    if (reportScale) checkReportScale(reportScale);
    this.scale = reportScale;
    const [lowest, highest] = range.map((theta) => this.scaled(theta));
    if (lowest === highest)
      throw new InputError({
        setting: "reportScale",
        problem: `would give everyone ${lowest}; its mean is the score at θ = 0, and its sd the points for one unit of θ`,
      });
    this.levels = this.ordered(levels, lowest, highest);
  }

  /** Before rounding and limits. */
  exact(theta: number): number {
    return this.scale ? this.scale.mean + this.scale.sd * theta : theta;
  }

  scaled(theta: number): number {
    const { round, min = -Infinity, max = Infinity } = this.scale ?? {};
    const exact = this.exact(theta);
    const rounded = round ? withoutNoise(Math.round(withoutNoise(exact / round)) * round) : exact;
    return clamp(rounded, min, max);
  }

  /** The place in `levels`. It follows the score as it is reported, so that the two never disagree. */
  levelAt(theta: number): number {
    const scaled = this.scaled(theta);
    return this.levels.findLastIndex(({ from }) => from === null || scaled >= from);
  }

  /** The least θ in the level at this place in `levels`. */
  levelStart(place: number, [low, high] = this.range): number {
    return leastWhere((theta) => this.levelAt(theta) >= place, low, high, 50);
  }

  /** A pass mark is on the unrounded θ. If a level stands for it, rounding must not put some who fail in that level. */
  checkCut(cut: number): void {
    const halfStep = (this.scale?.round ?? 0) / 2;
    for (const [place, { name, from }] of this.levels.entries()) {
      if (from === null || withoutNoise(Math.abs(this.exact(cut) - from)) >= halfStep) continue;
      const start = this.levelStart(place);
      if (Math.abs(start - cut) < 1e-6) continue;
      throw new InputError({
        setting: "cut",
        problem: `is ${cut}, but rounding makes ${quoted(name)} begin at θ = ${Number(start.toFixed(6))}, so some people's level would contradict their pass or fail; make that the cut, or do not round`,
      });
    }
  }

  /** The fields that a score gains. */
  report({ theta, se }: { theta: number | null; se: number | null }): Pick<Score, ReportedField> {
    const { scale, levels } = this;
    return {
      ...(scale && {
        scaled: theta === null ? null : this.scaled(theta),
        scaledSe: se === null ? null : scale.sd * se,
      }),
      ...(levels.length > 0 && { level: theta === null ? null : levels[this.levelAt(theta)].name }),
    };
  }

  /** The names of those fields. */
  get fields(): ReportedField[] {
    return Object.keys(this.report({ theta: null, se: null })) as ReportedField[];
  }

  private ordered(stated: Readonly<Record<string, number>>, lowest: number, highest: number): Level[] {
    const cuts = Object.entries(stated).sort(([, one], [, other]) => one - other);
    if (cuts.length === 0) return [];
    // A first level that begins at the lowest score, or under it, names the bottom of the scale.
    const [bottom] = cuts.length > 1 && cuts[0][1] <= lowest ? cuts.splice(0, 1)[0] : [`Below ${cuts[0][0]}`];
    const refuse = (problem: string): never => {
      throw new InputError({ setting: "levels", problem });
    };
    for (const [k, [name, from]] of cuts.entries()) {
      if (name === bottom) refuse(`names ${quoted(name)} twice: it is also the level under the first cut`);
      if (from === cuts[k - 1]?.[1])
        refuse(`begins ${quoted(cuts[k - 1][0])} and ${quoted(name)} at ${from}`);
      if (from > lowest && from <= highest) continue;
      const units = this.scale
        ? "give it as a reported score"
        : `give it as a θ, or state its scale with ${mention("reportScale")}`;
      refuse(`begins ${quoted(name)} at ${from}, but scores run from ${lowest} to ${highest}; ${units}`);
    }
    return [{ name: bottom, from: null }, ...cuts.map(([name, from]) => ({ name, from }))];
  }
}

type ReportedField = "scaled" | "scaledSe" | "level";

/** The one estimate of a score that is reported: its θ, or its composite. */
export function overall(score: Score): { theta: number | null; se: number | null } {
  return score.composite ?? (score as { theta: number | null; se: number | null });
}
