import { type Classification, STOP_REASONS, type StopReason } from "@thetakit/engine/internal";
import type { ItemBank } from "@thetakit/irt-core";
import type { Role } from "../planting/planted-respondent.js";
import { CLASSIFICATIONS, type StudyLog } from "../simulation/give-tests.js";
import { type People, personId } from "../simulation/people.js";

/** One person's test under one rule. With several dimensions, the figures are those of the composite. */
export interface PersonResult {
  readonly rule: string;
  readonly person: string;
  /** The true ability; in a replay, the score from all the person's answers. */
  readonly ability: number | null;
  readonly theta: number | null;
  readonly se: number | null;
  readonly stopReason: StopReason;
  readonly classification: Classification | null;
  /** The scored items in the order given, and the responses to them. */
  readonly items: string[];
  readonly responses: number[];
  /** In a study that plants anything, or records answers: what was planted in this person. */
  readonly planted?: readonly Role[];
}

function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

export function personResults(
  bank: ItemBank,
  rule: string,
  people: People,
  log: StudyLog,
  from: number,
): PersonResult[] {
  return Array.from({ length: log.people }, (_, p) => ({
    rule,
    person: personId(people, from + p),
    ability: orNull(log.abilities[p]),
    theta: orNull(log.estimates[p]),
    se: orNull(log.ses[p]),
    stopReason: STOP_REASONS[log.stopReasons[p]],
    classification: CLASSIFICATIONS[log.classifications[p]],
    items: Array.from(log.items.subarray(log.starts[p], log.starts[p + 1]), (item) => bank.items[item].id),
    responses: [...log.responses.subarray(log.starts[p], log.starts[p + 1])],
    ...(log.sittings && { planted: log.sittings[p].roles }),
  }));
}
