import { type ScreenedSitting, type Screening, screenCohort } from "@thetakit/forensics/internal";
import { answersOf, type ItemBank, Random } from "@thetakit/irt-core/internal";
import { type StudySettings, simulate } from "@thetakit/sim/internal";
import { syntheticBank } from "../../bench/banks.js";

export interface Design {
  readonly bank: ItemBank;
  readonly settings: Pick<StudySettings, "rule" | "length">;
}

export const FIXED: Design = {
  bank: syntheticBank({ size: 80 }),
  settings: { rule: ["random"], length: 80 },
};
export const ADAPTIVE: Design = {
  bank: syntheticBank({ size: 300 }),
  settings: { rule: ["mfi"], length: 30 },
};

interface Sitting extends ScreenedSitting {
  readonly responses: Int32Array;
  readonly choices: Int32Array;
  readonly seconds: Float64Array;
}

/** What people do besides answering honestly. Everyone's times have t(4) errors, and a tenth have extra time. */
export interface Scenario {
  readonly people?: number;
  /** A third of the items are known to this share of the people. */
  readonly leakShare?: number;
  readonly copiers?: number;
  readonly isListed?: boolean;
  readonly isUntimed?: boolean;
  /** Changes a sitting, and says whether that made it irregular. */
  alter?(sitting: Sitting, random: Random): boolean;
}

export interface Trial {
  readonly screening: Screening;
  /** By person: what was planted in them, or "". */
  readonly planted: readonly string[];
}

export function speedUp({ seconds }: Sitting, speed: number): void {
  for (const k of seconds.keys()) seconds[k] *= Math.exp(-speed);
}

/** Guesses among four options, in about two seconds, on the last share of the items. */
export function guessRapidly(
  { length, responses, choices, seconds }: Sitting,
  share: number,
  random: Random,
): void {
  for (let k = Math.round(length * (1 - share)); k < length; k++) {
    responses[k] = Number(random.uniform() < 0.25);
    choices[k] = random.integer(4);
    seconds[k] = 1 + 2 * random.uniform();
  }
}

export async function screenSimulated(
  { bank, settings }: Design,
  scenario: Scenario,
  seed: number,
): Promise<Trial> {
  const { people = 1000, leakShare, copiers, isListed, isUntimed, alter } = scenario;
  const listed = [...bank.items.keys()].filter((item) => item % 3 === 0);
  const leak = leakShare === undefined ? undefined : listed.map((item) => bank.items[item].id);
  const planting = { timed: true, timeTails: 4, extraTime: 0.1, choices: 4, leak, leakShare, copiers };
  const sittings: Sitting[] = [];
  const planted: string[] = [];
  await simulate(
    bank,
    { ...settings, ...planting, examinees: people, seed },
    {
      onPeople(results): void {
        for (const result of results)
          planted.push(result.planted?.find((role) => role !== "extra-time") ?? "");
      },
      onResponses(columns): void {
        const { starts, responses, choices, seconds } = columns;
        for (const [p, { person }] of columns.people.entries()) {
          const span = [starts[2 * p], starts[2 * p + 2]];
          sittings.push({
            ...answersOf(columns, p, "both"),
            person,
            responses: responses.slice(...span),
            choices: choices?.codes.slice(...span) as Int32Array,
            seconds: seconds?.slice(...span) as Float64Array,
          });
        }
      },
    },
  );
  const random = new Random(seed, "altered sittings");
  for (const [p, sitting] of sittings.entries()) if (alter?.(sitting, random)) planted[p] = "altered";
  const screened = isUntimed ? sittings.map((sitting) => ({ ...sitting, seconds: undefined })) : sittings;
  const screening = await screenCohort(bank, screened, {
    compromised: isListed ? new Set(listed) : undefined,
  });
  return { screening, planted };
}

/** The flagged share of the planted people, or of the honest. Those who were copied from are neither. */
export function flaggedShare(
  trials: readonly Trial[],
  isPlanted: boolean,
): { share: number; people: number } {
  const people = trials.flatMap(({ screening, planted }) =>
    screening.people.filter((_, p) => (isPlanted ? !["", "source"].includes(planted[p]) : planted[p] === "")),
  );
  return { share: people.filter(({ flagged }) => flagged).length / people.length, people: people.length };
}
