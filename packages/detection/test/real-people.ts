import { existsSync, readFileSync } from "node:fs";
import { AnswerList, type BothOccasions, ItemBank, Random } from "@thetakit/irt-core/internal";
import { InitialScorer, resolveAbilities } from "../src/internal.js";

const DATA = new URL("../../../../shared/data/", import.meta.url);
export const hasRealData = existsSync(DATA);

function rows(path: string) {
  return readFileSync(new URL(path, DATA), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replaceAll('"', "").split(","));
}

function peopleIn(bank: ItemBank, path: string) {
  const [header, ...lines] = rows(path);
  const columns = bank.items.map(({ id }) => header.indexOf(id));
  return lines.map((cells) => {
    const person = { id: cells[0], initial: new AnswerList(), verification: new AnswerList() };
    for (const [item, { pool }] of bank.items.entries())
      person[pool as "initial" | "verification"].push(item, +cells[columns[item]]);
    return person;
  });
}

/** Students who took a C-test twice (TAM's data.ctest1). `helped` has them with an abler person's initial answers. */
export function ctest(direction: "forward" | "reversed") {
  const bank = new ItemBank(
    rows(`ctest/${direction}/bank.csv`)
      .slice(1)
      .map(([id, a, b, D, pool]) => ({ id, a: +a, b: +b, D: +D, pool: pool as "initial" })),
  );
  const [honest, mixed, spliced] = ["honest", "mixed", "spliced"].map((name) =>
    peopleIn(bank, `ctest/${direction}/${name}.csv`),
  );
  const byId = new Map(spliced.map((person) => [person.id.split("_")[0], person]));
  return { bank, honest, mixed, helped: honest.map((person) => byId.get(person.id) ?? person) };
}

/** One sitting of a credentialing exam (Cizek and Wollack, 2017), with the odd items taken for the initial test. */
export function credential() {
  const bank = new ItemBank(
    rows("credential/mirt-2pl.csv")
      .slice(1)
      .map(
        ([id, a, d], k) =>
          ({ id, a: +a, b: -d / +a, D: 1, pool: k % 2 ? "verification" : "initial" }) as const,
      )
      .filter(({ a }) => a > 0),
  );
  const honest = peopleIn(bank, "credential/scored.csv");
  const scorer = new InitialScorer(bank, resolveAbilities(bank));
  const scores = honest.map(
    ({ initial, verification }) => scorer.score(initial) + scorer.score(verification),
  );
  const random = new Random(1, "donors");
  const helped = honest.map((person, n) => {
    const abler = honest.filter((_, m) => scores[m] > scores[n]);
    return { ...person, initial: (abler[random.integer(abler.length || 1)] ?? person).initial };
  });
  return { bank, honest, helped };
}

/** The honest people, each replaced by their helped self with this chance. */
export function splice(
  { honest, helped }: Record<"honest" | "helped", BothOccasions[]>,
  share: number,
  seed: number,
) {
  const random = new Random(seed, "splice");
  return honest.map((person, n) => (random.uniform() < share ? helped[n] : person));
}
