import { STOP_REASONS, type TestRun } from "@thetakit/engine/internal";
import { type Chunk, isPauseDue, pause } from "@thetakit/jobs/internal";
import { NO_ITEM, type TestLog } from "@thetakit/selection/internal";
import type { PlantedSitting } from "../planting/planted-respondent.js";
import type { Respondent } from "./people.js";

export const CLASSIFICATIONS = [null, "fail", "pass"] as const;

/** Everything that a study keeps of a chunk's tests. A score that does not exist is NaN. */
export interface StudyLog extends TestLog {
  /** Indices into `STOP_REASONS` and `CLASSIFICATIONS`. */
  readonly stopReasons: Uint8Array;
  readonly classifications: Uint8Array;
  /** 1 for a test that did not meet its blueprint. */
  readonly offBlueprint: Uint8Array;
  /** 1 for a score at an end of the range of estimates. */
  readonly atBound: Uint8Array;
  /** By person, then by dimension of the bank; empty when the bank has one. */
  readonly dimensionAbilities: Float64Array;
  readonly dimensionEstimates: Float64Array;
  /** By person, if anything is planted or recorded. */
  readonly sittings?: readonly PlantedSitting[];
}

function emptyLog(people: number, length: number, dimensions: number): StudyLog {
  const byDimension = dimensions > 1 ? people * dimensions : 0;
  return {
    people,
    abilities: new Float64Array(people),
    estimates: new Float64Array(people),
    ses: new Float64Array(people),
    stopReasons: new Uint8Array(people),
    classifications: new Uint8Array(people),
    offBlueprint: new Uint8Array(people),
    atBound: new Uint8Array(people),
    starts: new Int32Array(people + 1),
    items: new Int32Array(people * length),
    responses: new Uint8Array(people * length),
    stageEstimates: new Float64Array(people * length),
    dimensionAbilities: new Float64Array(byDimension),
    dimensionEstimates: new Float64Array(byDimension).fill(Number.NaN),
  };
}

function giveTest(run: TestRun, respondent: Respondent, log: StudyLog, person: number): void {
  const { items, responses, stageEstimates, starts } = log;
  const start = starts[person];
  let at = start;
  for (let item = run.next(); item !== NO_ITEM; item = run.next()) {
    const response = respondent.answer(item);
    run.record(item, response);
    if (start + run.answers.length === at) continue; // A pretest item.
    items[at] = item;
    responses[at] = response;
    stageEstimates[at++] = run.theta;
  }
  starts[person + 1] = at;
}

function logResult(run: TestRun, { abilities }: Respondent, log: StudyLog, person: number): void {
  const { theta, se, flags, stopReason, classification, dimensions } = run.result();
  const { weights, bank } = run;
  let ability = 0;
  for (let k = 0; k < weights.length; k++) if (weights[k] > 0) ability += weights[k] * abilities[k];
  log.abilities[person] = ability;
  log.estimates[person] = theta ?? Number.NaN;
  log.ses[person] = se ?? Number.NaN;
  log.stopReasons[person] = STOP_REASONS.indexOf(stopReason ?? "complete");
  log.classifications[person] = CLASSIFICATIONS.indexOf(classification);
  if (flags.length > 0) log.atBound[person] = Number(flags.includes("at-bound"));
  if (run.hasBlueprint) log.offBlueprint[person] = Number(flags.includes("off-blueprint"));
  if (theta !== null) log.stageEstimates[log.starts[person + 1] - 1] = theta;
  if (!dimensions || weights.length === 1) return;
  log.dimensionAbilities.set(abilities, person * weights.length);
  for (const score of dimensions) {
    log.dimensionEstimates[person * weights.length + bank.dimensions.indexOf(score.dimension)] =
      score.theta ?? Number.NaN;
  }
}

function testPerson(run: TestRun, respondent: Respondent, log: StudyLog, from: number, person: number): void {
  respondent.start(from + person);
  giveTest(run, respondent, log, person);
  logResult(run, respondent, log, person);
}

/** Takes a chunk of people through the engine. */
export function giveTests(run: TestRun, respondent: Respondent, { from, count }: Chunk): StudyLog {
  const log = emptyLog(count, run.length, run.bank.dimensions.length);
  for (let person = 0; person < count; person++) testPerson(run, respondent, log, from, person);
  return log;
}

/** The same for a whole pilot, which can take minutes and so pauses. Nothing else may use `run` meanwhile. */
export async function givePilotTests(
  run: TestRun,
  respondent: Respondent,
  { from, count }: Chunk,
): Promise<StudyLog> {
  const log = emptyLog(count, run.length, run.bank.dimensions.length);
  for (let person = 0; person < count; person++) {
    testPerson(run, respondent, log, from, person);
    if (isPauseDue()) await pause();
  }
  return log;
}
