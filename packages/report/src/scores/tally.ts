import type { Level, Reporter, ScoreFlag } from "@thetakit/engine/internal";
import { clamp } from "@thetakit/irt-core/internal";

const BINS = 32;

export interface ScoreBin {
  /** In reported units, before rounding and limits. */
  readonly from: number;
  readonly to: number;
  people: number;
  /** Of those whose estimate is inside its range: their number, and the sum of their squared standard errors. */
  measured: number;
  squaredErrors: number;
}

/** Sums up the rows of `score` in constant memory, in reported units. */
export interface ScoreTally {
  people: number;
  scored: number;
  mean: number;
  /** The sum of squared distances from the mean. */
  squares: number;
  readonly hasScale: boolean;
  /** The outermost also hold everyone beyond them. */
  readonly bins: readonly ScoreBin[];
  readonly levels: readonly (Level & { people: number })[];
  readonly flags: Partial<Record<ScoreFlag, number>>;
}

export function emptyScoreTally(reporter: Reporter): ScoreTally {
  const [low, high] = reporter.range;
  const edge = (k: number): number => reporter.exact(low + (k * (high - low)) / BINS);
  const nobody = { people: 0, measured: 0, squaredErrors: 0 };
  return {
    people: 0,
    scored: 0,
    mean: 0,
    squares: 0,
    hasScale: reporter.scale !== undefined,
    bins: Array.from({ length: BINS }, (_, k) => ({ from: edge(k), to: edge(k + 1), ...nobody })),
    levels: reporter.levels.map((level) => ({ ...level, people: 0 })),
    flags: {},
  };
}

export function tallyScore(
  tally: ScoreTally,
  reporter: Reporter,
  { theta, se }: { theta: number | null; se: number | null },
  flags: readonly ScoreFlag[],
): void {
  tally.people++;
  for (const flag of flags) tally.flags[flag] = (tally.flags[flag] ?? 0) + 1;
  if (theta === null || se === null) return;
  // Welford's update.
  const scaled = reporter.scaled(theta);
  const distance = scaled - tally.mean;
  tally.mean += distance / ++tally.scored;
  tally.squares += distance * (scaled - tally.mean);
  if (tally.levels.length > 0) tally.levels[reporter.levelAt(theta)].people++;
  const [low, high] = reporter.range;
  const bin = tally.bins[clamp(Math.floor((BINS * (theta - low)) / (high - low)), 0, BINS - 1)];
  bin.people++;
  if (flags.includes("at-bound")) return;
  bin.measured++;
  bin.squaredErrors += ((reporter.scale?.sd ?? 1) * se) ** 2;
}
