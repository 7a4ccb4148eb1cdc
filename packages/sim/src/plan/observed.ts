import type { ScoreRange } from "@thetakit/detection";
import type { PlanFigures } from "@thetakit/engine";
import { InputError } from "@thetakit/irt-core";
import { membersOf } from "./bands.js";
import { among, rate } from "./figures.js";
import type { RealOutcome } from "./real-people-job.js";

/** With more than this share of people undecided, those who were decided no longer stand for all. */
const MOST_UNDECIDED = 0.1;

/** @throws InputError, with `remedy`, if too many people's answers ran out. */
export function decidedOnly(
  outcomes: readonly RealOutcome[],
  file: string | undefined,
  remedy: string,
): RealOutcome[] {
  if (outcomes.length === 0)
    throw new InputError({
      file,
      problem: "nobody here whom the plan verifies has answers on both occasions",
    });
  const decided = outcomes.filter(({ isRetest }) => isRetest !== null);
  const undecided = outcomes.length - decided.length;
  if (undecided <= MOST_UNDECIDED * outcomes.length) return decided;
  const problem = `${undecided} of ${outcomes.length} people have too few proctored answers to go through the plan; ${remedy}`;
  throw new InputError({ file, problem });
}

/** The retest rates of real people, overall and by band of initial scores. */
export function observedFigures(
  outcomes: readonly RealOutcome[],
  bands: readonly ScoreRange[],
): NonNullable<PlanFigures["observed"]> {
  const retests = Float64Array.from(outcomes, ({ isRetest }) => Number(isRetest));
  const [retestRate, retestRateSe] = rate(retests);
  const items = outcomes.reduce((sum, { path }) => sum + path.length - 1, 0);
  const members = membersOf(
    bands,
    Float64Array.from(outcomes, ({ score }) => score),
  );
  return {
    people: outcomes.length,
    retestRate,
    retestRateSe,
    items: items / outcomes.length,
    substituted: outcomes.reduce((sum, { substituted }) => sum + substituted, 0) / Math.max(items, 1),
    bands: bands.map(({ from, to }, band) => {
      const [retestRate, retestRateSe] = among(rate, retests, members[band]);
      return { from, to, people: members[band].length, retestRate, retestRateSe };
    }),
  };
}
