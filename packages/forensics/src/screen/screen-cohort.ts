import { InputError, type ItemBank } from "@thetakit/irt-core";
import type { RunOptions } from "@thetakit/jobs";
import { fitAnswerModel } from "../similarity/answer-model.js";
import { isMutual, matchPair, type PairMatch } from "../similarity/pair-match.js";
import { findClosePairs } from "../similarity/pair-search.js";
import { fitTimeModel, type TimeModel } from "../times/time-model.js";
import { FEWEST_PEOPLE } from "./cohort-null.js";
import {
  type CohortEvidence,
  fitEvidence,
  lacking,
  preknowledgeEvidence,
  rapidEvidence,
  similarityEvidence,
  speedEvidence,
} from "./evidence.js";
import { clustersOf, groupsOf } from "./gatherings.js";
import {
  EVIDENCE_KINDS,
  type EvidenceKind,
  type Finding,
  type KindSummary,
  type ScreenedPair,
  type ScreenedPerson,
  type Screening,
} from "./screening.js";
import { Abilities, type ScreenedSitting, withoutClosingRun } from "./sitting.js";

export const DEFAULT_FALSE_ALARM = 0.01;
/**
 * How the false-alarm rate is divided among the kinds that can be judged: a weighted Bonferroni bound, which holds
 * however they are correlated. Rapid guessing is plain at any level, and misfit says least about its cause.
 */
const WEIGHTS: Readonly<Record<EvidenceKind, number>> = {
  speed: 4,
  "rapid-guessing": 1,
  "person-fit": 1,
  preknowledge: 4,
  similarity: 4,
};

/**
 * A pair is judged at abilities from a range this many times the usual one. At its usual end, the model expects
 * mistakes of people who made none, and so finds two perfect scores too alike.
 */
const PAIR_REACH = 5;
/** If most items take longer than this, the times are not seconds. */
const LONGEST_USUAL_SECONDS = 3600;

export interface ScreenOptions extends RunOptions {
  /** The chance that an honest person is flagged for anything. */
  readonly falseAlarm?: number;
  /** Items that some people may have known beforehand. */
  readonly compromised?: ReadonlySet<number>;
  /** Each dimension's mean and SD, if the bank's scale is not the standard one. */
  readonly scales?: ConstructorParameters<typeof Abilities>[1];
  /** Two people, as indices, to compare whether or not they are flagged. */
  readonly pair?: readonly [number, number];
}

/** Undefined if no item has enough times. */
function timeModelOf(bank: ItemBank, sittings: readonly ScreenedSitting[]): TimeModel | undefined {
  const timed = sittings.filter(({ seconds }) => seconds);
  const starts = new Int32Array(2 * timed.length + 1);
  for (const [p, { length }] of timed.entries()) starts.fill(starts[2 * p] + length, 2 * p + 1, 2 * p + 3);
  const items = new Int32Array(starts[2 * timed.length]);
  const seconds = new Float64Array(items.length);
  for (const [p, sitting] of timed.entries()) {
    items.set(sitting.items, starts[2 * p]);
    seconds.set(sitting.seconds ?? [], starts[2 * p]);
  }
  const model = fitTimeModel({ starts, items, seconds }, bank.size);
  if (!model.converged)
    throw new InputError("the model of response times did not converge; screen without the times");
  const usual = model.intensity.filter((_, item) => model.discrimination[item] > 0).sort();
  const median = Math.exp(usual[usual.length >> 1]);
  if (median > LONGEST_USUAL_SECONDS)
    throw new InputError(
      `a typical answer took ${Math.round(median)} seconds, which is over an hour; if the times are milliseconds, divide them by 1000`,
    );
  return usual.length > 0 ? model : undefined;
}

/** Looks for unusual sittings among people who each answered at least one item. */
export async function screenCohort(
  bank: ItemBank,
  sittings: readonly ScreenedSitting[],
  { falseAlarm = DEFAULT_FALSE_ALARM, compromised, scales, pair, ...work }: ScreenOptions = {},
): Promise<Screening> {
  const abilities = new Abilities(bank, scales);
  const thetas = sittings.map((sitting) => abilities.of(sitting));
  const times = timeModelOf(bank, sittings);
  const untimed = lacking(sittings.some(({ seconds }) => seconds?.some(Boolean)) ? "people" : "times");

  const reached = sittings.map(withoutClosingRun);
  const model = fitAnswerModel(
    bank,
    reached,
    reached.map((part, person) => (part === sittings[person] ? thetas[person] : abilities.of(part))),
  );
  const farAbilities = new Abilities(bank, scales, PAIR_REACH);
  const farThetas = new Array<number[]>(sittings.length);
  const match = (first: number, second: number): PairMatch => {
    for (const person of [first, second]) farThetas[person] ??= farAbilities.of(reached[person]);
    return matchPair(bank, model, farThetas, first, second);
  };
  // Past this limit, the bound over a person's partners is 1.
  const limit = 1 / Math.max(sittings.length - 1, 4);
  const matches = (await findClosePairs({ model, limit }, work))
    .map(({ first, second }) => match(first, second))
    .sort((one, other) => one.gbt - other.gbt);
  const mutual = matches.filter((found) => isMutual(model, found));
  const similarity = similarityEvidence(sittings, matches, mutual);

  const evidence: Record<EvidenceKind, CohortEvidence> = {
    speed: times ? speedEvidence(times, sittings) : untimed,
    "rapid-guessing": times ? rapidEvidence(times, sittings, model.rightScore) : untimed,
    "person-fit": fitEvidence(abilities, sittings, thetas),
    preknowledge: compromised
      ? preknowledgeEvidence(abilities, times, sittings, compromised)
      : lacking("list"),
    similarity,
  };
  const total = EVIDENCE_KINDS.reduce((sum, kind) => sum + (evidence[kind].basis ? WEIGHTS[kind] : 0), 0);
  const judge = (kind: EvidenceKind, tail: number): { p: number; flagged: boolean } => {
    const p = Math.min((tail * total) / WEIGHTS[kind], 1);
    return { p, flagged: p <= falseAlarm };
  };

  const people = sittings.map(({ person, group, length }, index): ScreenedPerson => {
    const findings = EVIDENCE_KINDS.flatMap((kind): Finding[] => {
      const { basis, byPerson } = evidence[kind];
      const own = byPerson[index];
      return own ? [{ ...own.measure, ...(basis ? judge(kind, own.p) : { p: null, flagged: false }) }] : [];
    });
    const judged = findings.flatMap(({ p }) => p ?? []);
    const p = judged.length > 0 ? Math.min(...judged) : null;
    return { person, group, items: length, flagged: findings.some(({ flagged }) => flagged), p, findings };
  });
  const kinds = EVIDENCE_KINDS.map((kind): KindSummary => {
    const { basis, lacks, byPerson } = evidence[kind];
    const known = byPerson.filter((own) => own !== undefined);
    const [flagged, flaggedInTheory] = (["p", "nominalP"] as const).map((field) =>
      basis ? known.filter((own) => judge(kind, own[field]).flagged).length : 0,
    );
    return { kind, basis, lacks, people: known.length, flagged, flaggedInTheory };
  });
  const screened = (found: PairMatch, gbt = found.gbt): ScreenedPair => ({
    ...found,
    first: sittings[found.first].person,
    second: sittings[found.second].person,
    ...judge("similarity", similarity.pairP(gbt)),
  });
  const asked = pair && match(...pair);
  const pairs = mutual.map((found) => screened(found)).filter(({ flagged }) => flagged);
  return {
    falseAlarm,
    fewestPeople: FEWEST_PEOPLE,
    usesChoices: sittings.some(({ choices }) => choices),
    kinds,
    people,
    pairs,
    clusters: clustersOf(pairs),
    groups: groupsOf(people),
    pair: asked && screened(asked, isMutual(model, asked) ? asked.gbt : 1),
  };
}
