import type { ResponseMatrix } from "./response-matrix.js";

/** How many standard errors abler than the rest a choice's takers must be. It allows for trying each choice. */
const LEAST_Z = 2.5;
/** With ability. A working item's key has more. */
const LEAST_CORRELATION = 0.1;

/** For each of these items, the choice not scored right that goes best with ability, if one clearly does. */
export function likelyKeys(
  { starts, items, responses, choices }: ResponseMatrix,
  suspects: readonly number[],
  abilities: ArrayLike<number>,
): (string | undefined)[] {
  if (!choices || suspects.length === 0) return [];
  const tallies = new Map(
    suspects.map((item) => [
      item,
      { people: 0, sum: 0, squares: 0, wrong: new Map<number, [number, number]>() },
    ]),
  );
  for (let person = 0; person < abilities.length; person++) {
    const ability = abilities[person];
    for (let at = starts[person]; at < starts[person + 1] && !Number.isNaN(ability); at++) {
      const tally = tallies.get(items[at]);
      if (!tally || choices.omitted.includes(choices.codes[at])) continue;
      tally.people++;
      tally.sum += ability;
      tally.squares += ability * ability;
      const [takers, sum] = tally.wrong.get(choices.codes[at]) ?? [0, 0];
      if (responses[at] === 0) tally.wrong.set(choices.codes[at], [takers + 1, sum + ability]);
    }
  }
  return [...tallies.values()].map(({ people, sum, squares, wrong }) => {
    const mean = sum / people;
    const variance = squares / people - mean * mean;
    let best: { z: number; name?: string } = { z: Math.max(LEAST_Z, LEAST_CORRELATION * Math.sqrt(people)) };
    for (const [code, [takers, theirs]] of wrong) {
      // The point-biserial correlation, times √people.
      const z = (theirs - takers * mean) / Math.sqrt(variance * takers * (1 - takers / people));
      if (takers < people && z > best.z) best = { z, name: choices.names[code] };
    }
    return best.name;
  });
}
