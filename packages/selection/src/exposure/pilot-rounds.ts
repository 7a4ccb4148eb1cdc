import type { PilotRequest, PilotResult, RunPilot } from "../pilot.js";
import type { TuningContext } from "../rule.js";

/** Heavy-ball momentum (Polyak, 1964). Items that stand in for each other must move far together, and little apart. */
export const MOMENTUM = 0.85;

export interface Round {
  readonly people: number;
  /** The share of its full step that the search takes after this round. */
  readonly gain: number;
  /** Steps are full during the burn-in and then shrink. The last rounds are averaged (Polyak and Juditsky, 1992). */
  readonly phase: "burnIn" | "converging" | "averaging";
  readonly withoutBlueprint: boolean;
}

/** People and gain go geometrically from the first figure to the second. */
interface Stage {
  readonly rounds: number;
  readonly people: readonly [number, number];
  readonly gain: readonly [number, number];
  /** How many of its last rounds are averaged. A stage with none is a burn-in. */
  readonly averaged?: number;
}

const BURN_IN: Stage = { rounds: 80, people: [50, 50], gain: [1, 1] };
const CONVERGING: Stage = { rounds: 120, averaged: 55, people: [50, 250], gain: [1, 0.2] };
/**
 * A test under a blueprint takes hundreds of times as long, so the first burn-in runs without it. A second is
 * needed, since items of a scarce kind are in far more demand.
 */
const UNDER_BLUEPRINT: Record<"burnIn" | "converging", Stage> = {
  burnIn: { rounds: 70, people: [8, 14], gain: [0.8, 0.8] },
  converging: { rounds: 110, averaged: 85, people: [16, 36], gain: [0.7, 0.15] },
};
const MOST_EFFORT_UNDER_BLUEPRINT = 1.5;

function roundsOf({ rounds, people, gain, averaged }: Stage, effort = 1, withoutBlueprint = false): Round[] {
  const between = (from: number, to: number, round: number): number => from * (to / from) ** (round / rounds);
  return Array.from({ length: rounds }, (_, round) => ({
    people: Math.round(between(people[0], people[1] * effort, round)),
    gain: between(gain[0], gain[1], round),
    phase: averaged === undefined ? "burnIn" : round < rounds - averaged ? "converging" : "averaging",
    withoutBlueprint,
  }));
}

/** The rounds of a stochastic approximation. `effort` multiplies the people of the last ones, and `size` those of all. */
export function planRounds({ content }: TuningContext, effort: number, size: number): Round[] {
  const rounds =
    content !== "blueprint"
      ? [...roundsOf(BURN_IN), ...roundsOf(CONVERGING, effort)]
      : [
          ...roundsOf(BURN_IN, 1, true),
          ...roundsOf(UNDER_BLUEPRINT.burnIn),
          ...roundsOf(UNDER_BLUEPRINT.converging, Math.min(effort, MOST_EFFORT_UNDER_BLUEPRINT)),
        ];
  return rounds.map((round) => ({ ...round, people: Math.round(round.people * size) }));
}

export function peopleAveraged(rounds: readonly Round[]): number {
  return rounds.reduce((sum, { people, phase }) => sum + (phase === "averaging" ? people : 0), 0);
}

export interface Search {
  /** What the selector reads. */
  readonly parameters: unknown;
  /** The numbers within `parameters` that `revise` changes in place. They end as their mean over the last rounds. */
  readonly values: number[];
  revise(result: PilotResult, round: Round, request: PilotRequest): void | Promise<void>;
}

/** Runs each round on new people. */
export async function runRounds(
  runPilot: RunPilot,
  rounds: readonly Round[],
  { parameters, values, revise }: Search,
): Promise<void> {
  const total = peopleAveraged(rounds);
  const means = new Float64Array(values.length);
  for (const [index, round] of rounds.entries()) {
    const { people, phase, withoutBlueprint } = round;
    const request = { examinees: people, sample: index + 1, withoutBlueprint };
    const result = await runPilot({ ...request, parameters, revised: true });
    if (phase === "averaging") {
      for (let k = 0; k < values.length; k++) means[k] += (values[k] * people) / total;
    }
    await revise(result, round, request);
  }
  for (let k = 0; k < values.length; k++) values[k] = Number(means[k].toPrecision(6));
}

export function meanLength({ starts, people }: PilotResult): number {
  return starts[people] / people;
}
