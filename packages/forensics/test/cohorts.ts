import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";

export function bankOf(size, fields = (_k) => ({})) {
  const random = new Random(size, "bank");
  return new ItemBank(
    Array.from({ length: size }, (_, k) => ({
      id: `q${k}`,
      a: 0.8 + random.uniform(),
      b: random.normal(),
      D: 1,
      ...fields(k),
    })),
  );
}

/** Honest people, who answer the items that `takes` allows. Choice 0 is right, and 1 to 3 are wrong. */
export function cohortOf(bank, people, takes = (_person, _item, _random) => true) {
  const random = new Random(people, "cohort");
  return Array.from({ length: people }, (_, person) => {
    const [theta, speed] = [random.normal(), 0.2 * random.normal()];
    const items = [...bank.items.keys()].filter((item) => takes(person, item, random));
    const responses = items.map((item) => drawResponse(bank.curves[item], theta, random.uniform()));
    return {
      person: `p${person}`,
      length: items.length,
      items,
      responses,
      choices: responses.map((response) => (response ? 0 : 1 + Math.floor(3 * random.uniform() ** 2))),
      seconds: Float64Array.from(items, () => 60 * Math.exp(0.5 * random.normal() - speed)),
    };
  });
}

/** Gives `copier` the source's answers to the items, among those that both took, for which `copies` holds. */
export function copy(source, copier, copies = (_item) => true) {
  for (const [k, item] of copier.items.entries()) {
    const at = source.items.indexOf(item);
    if (at < 0 || !copies(item)) continue;
    copier.responses[k] = source.responses[at];
    copier.choices[k] = source.choices[at];
  }
}
