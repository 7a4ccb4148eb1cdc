import { bandOf, type ScoreRange } from "@thetakit/detection/internal";
import type { PlanFigures, PlanRules } from "@thetakit/engine";
import { InputError, leastWhere, mention, type PersonRecord, shareSe } from "@thetakit/irt-core/internal";
import { criticalCuts } from "./corridor.js";
import type { ValueAndSe } from "./figures.js";
import { decidedOnly } from "./observed.js";
import { symmetricBounds } from "./paper-rules.js";
import type { RealOutcome } from "./real-people-job.js";
import type { Simulator } from "./simulator.js";
import type { FittedBand } from "./tune-bounds.js";

const FOLDS = 10;
/** A pilot must be large enough for this many false alarms at the limit. */
const FEWEST_ALARMS = 10;
/** The pilot's rate is aimed this many of its standard errors inside the limit, and at no more than this share of it. */
const MARGIN = 2;
const MOST_OF_THE_LIMIT = 0.8;
/** People who are steadier than the simulated ones lower the cuts, but by no more than this. */
const LOWEST_RISE = -1;

/** Real people's answers on both occasions. */
export interface RealPeople {
  readonly people: readonly PersonRecord[];
  /** Where they came from, for messages. */
  readonly file?: string;
}

/** False alarms among real people, overall and by band. */
export type RealRates = Pick<PlanFigures, "checkedOn" | "falseAlarm" | "falseAlarmSe"> & {
  readonly bands: readonly Pick<PlanFigures["bands"][number], "falseAlarm" | "falseAlarmSe">[];
};

interface Member extends Pick<RealOutcome, "score" | "weight"> {
  /** They are sent to retest unless every cut is raised by this much. */
  readonly excess: number;
}

function totalWeight(members: readonly Member[]): number {
  return members.reduce((sum, { weight }) => sum + weight, 0);
}

function memberOf(
  { score, weight, path, rises, provenAfter }: RealOutcome,
  bands: readonly FittedBand[],
): Member {
  const { corridor, cut, lowestCut } = bands[bandOf(bands, score)];
  const whole = { paths: path, rises: rises.map(Number), provenAfter: [provenAfter] };
  const [critical] = criticalCuts(corridor, whole, [0]);
  return { score, weight, excess: critical > lowestCut ? critical - cut : -Infinity };
}

/** The least rise that new people are expected to exceed at no more than `rate`, as in `cutFor`. */
function riseFor(members: readonly Member[], rate: number): number {
  let room = rate * (totalWeight(members) + 1);
  for (const { excess, weight } of members.toSorted(
    (left, right) => Math.sign(right.excess - left.excess) || 0,
  )) {
    room -= weight;
    if (room < 1 && excess < Infinity) return Math.max(excess, LOWEST_RISE);
  }
  return LOWEST_RISE;
}

function weightedRate(members: readonly Member[], retested: ReadonlySet<Member>): ValueAndSe {
  const [total, sum] = [totalWeight(members), totalWeight(members.filter((member) => retested.has(member)))];
  return [sum / total, shareSe((sum + 0.5) / (total + 1), total)];
}

/** The overall rate that leaves the worst band inside the limit, if the bands differ as the simulated ones do. */
function aimOf(limit: number, people: number, fitted: readonly FittedBand[]): number {
  const worst = leastWhere(
    (rate) => rate + MARGIN * shareSe(rate, people) >= limit,
    0,
    MOST_OF_THE_LIMIT * limit,
    24,
  );
  const rates = fitted.map(({ falseAlarm }) => falseAlarm);
  const highest = Math.max(...rates);
  return highest > 0 ? (worst * rates.reduce((sum, rate) => sum + rate)) / (rates.length * highest) : worst;
}

/**
 * Moves every band's cut by one amount, so that the pilot's own people are sent to retest seldom enough
 * (split conformal prediction; a pilot is too small for a cut in each band). The rates are cross-fitted: each person is
 * judged by the rise that the other nine tenths of the pilot give.
 * @throws InputError
 */
export async function calibrateOnPilot(
  simulator: Simulator,
  rules: PlanRules,
  fitted: readonly FittedBand[],
  tenths: readonly ScoreRange[],
  { people, file }: RealPeople,
): Promise<{ rise: number; rates: RealRates }> {
  const { maxItems, targets } = rules;
  const wholeTests = await simulator.real({ ...rules, bounds: symmetricBounds(maxItems, null) }, people);
  const remedy = `each needs ${maxItems}, so give the pilot longer tests, or lower ${mention("maxItems")}`;
  const members = decidedOnly(wholeTests, file, remedy).map((outcome) => memberOf(outcome, fitted));
  const needed = Math.ceil(FEWEST_ALARMS / targets.falseAlarm);
  if (members.length < needed) {
    const problem = `a pilot for a false-alarm limit of ${targets.falseAlarm} needs ${needed} people whom the plan verifies, found ${members.length}`;
    throw new InputError({ file, problem });
  }
  const aim = aimOf(targets.falseAlarm, totalWeight(members), fitted);
  const rises = Array.from({ length: FOLDS }, (_, fold) =>
    riseFor(
      members.filter((_, k) => k % FOLDS !== fold),
      aim,
    ),
  );
  const retested = new Set(members.filter(({ excess }, k) => excess > rises[k % FOLDS]));
  const [falseAlarm, falseAlarmSe] = weightedRate(members, retested);
  const bands = tenths.map((_, band) => {
    const own = members.filter(({ score }) => bandOf(tenths, score) === band);
    const [falseAlarm, falseAlarmSe] = totalWeight(own) > 0 ? weightedRate(own, retested) : [null, null];
    return { falseAlarm, falseAlarmSe };
  });
  return {
    rise: riseFor(members, aim),
    rates: { checkedOn: members.length, falseAlarm, falseAlarmSe, bands },
  };
}
