import type { FrozenTest } from "@thetakit/engine";
import { Random } from "@thetakit/irt-core/internal";
import { type StudySettings, simulateTest } from "@thetakit/sim/internal";

/** One person's test, as a batch of one. */
export interface Sitting {
  readonly starts: Int32Array;
  readonly items: Int32Array;
  readonly responses: Int32Array;
  readonly seconds: Float64Array;
  readonly ability: number;
}

export async function sittingsOf(test: FrozenTest, settings: StudySettings): Promise<Sitting[]> {
  const tests: Omit<Sitting, "ability">[] = [];
  const abilities: number[] = [];
  await simulateTest(
    test,
    { ...settings, timed: true },
    {
      onPeople: (people) => void abilities.push(...people.map(({ ability }) => Number(ability))),
      onResponses({ starts, items, responses, seconds = new Float64Array() }): void {
        for (let at = 0; at + 2 < starts.length; at += 2) {
          const [from, to] = [starts[at], starts[at + 2]];
          tests.push({
            starts: Int32Array.of(0, to - from, to - from),
            items: items.subarray(from, to),
            responses: responses.subarray(from, to),
            seconds: seconds.subarray(from, to),
          });
        }
      },
    },
  );
  return tests.map((own, person) => ({ ...own, ability: abilities[person] }));
}

/**
 * A cohort drawn with replacement from a pool of N(mean, 1) people, which is far quicker than testing new ones.
 * Accepting them in proportion to exp(shift · ability) moves the mean by `shift`, which grows evenly to `drift`.
 */
export function drawCohort(pool: readonly Sitting[], people: number, drift: number, seed: number): Sitting[] {
  const random = new Random(seed, "cohort");
  const highest = pool.reduce((most, { ability }) => Math.max(most, ability), 0);
  return Array.from({ length: people }, (_, person) => {
    for (;;) {
      const sitting = pool[random.integer(pool.length)];
      if (random.uniform() < Math.exp(((drift * person) / people) * (sitting.ability - highest)))
        return sitting;
    }
  });
}
