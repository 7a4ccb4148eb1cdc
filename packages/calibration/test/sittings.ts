import { drawResponse, ItemBank, LikelihoodTerms, Random } from "@thetakit/irt-core/internal";
import { type ResponseMatrix, ResponseMatrixBuilder } from "../src/response-matrix.js";

/** Slopes from 0.8 to 2 on the logistic metric, and difficulties evenly from −2 to 2. */
export function syntheticBank(size: number, model = "2PL"): ItemBank {
  const random = new Random(1, "bank");
  return new ItemBank(
    Array.from({ length: size }, (_, k) => {
      const [a, b] = [0.8 + 1.2 * random.uniform(), -2 + (4 * (k + 0.5)) / size];
      const place = model === "GRM" ? { thresholds: [b / 2 - 1, b / 2, b / 2 + 1] } : { b };
      return { id: `q${k}`, model, a, ...place, ...(model === "3PL" && { c: 0.2 }), D: 1 };
    }),
  );
}

export interface Sitting {
  readonly seed: number;
  /** In each group. */
  readonly people: number;
  /** Of groups "g0", "g1" and so on. */
  readonly means?: readonly number[];
  /** Of an adaptive test. Without it, everyone answers every item. */
  readonly length?: number;
  /** In SDs from the group's mean. Default: normal. */
  ability?(random: Random): number;
  /** The ability with which someone answers an item. */
  effective?(theta: number, item: number, group: number): number;
}

/** Synthetic answers. The adaptive test gives the most informative of a random tenth of the bank, at a running estimate. */
export function sit(
  bank: ItemBank,
  { seed, people, means = [0], length, ability, effective }: Sitting,
): ResponseMatrix {
  const random = new Random(seed, "sitting");
  const [builder, terms] = [new ResponseMatrixBuilder(), new LikelihoodTerms()];
  const choose = (given: readonly number[], estimate: number): number => {
    let [best, most] = [-1, -1];
    for (let tries = 0; tries < bank.size / 10 || best < 0; tries++) {
      const item = random.integer(bank.size);
      const information = given.includes(item) ? -1 : bank.curves[item].information(estimate);
      if (information > most) [best, most] = [item, information];
    }
    return best;
  };
  for (const [group, mean] of means.entries()) {
    for (let person = 0; person < people; person++) {
      const theta = mean + (ability?.(random) ?? random.normal());
      const [items, responses]: number[][] = [[], []];
      for (let [step, estimate, precision] = [0, 0, 1]; step < (length ?? bank.size); step++) {
        const item = length ? choose(items, estimate) : step;
        const response = drawResponse(
          bank.curves[item],
          effective?.(theta, item, group) ?? theta,
          random.uniform(),
        );
        items.push(item);
        responses.push(response);
        if (!length) continue;
        terms.clear();
        bank.curves[item].addTerms(estimate, response, terms);
        precision += terms.information;
        estimate += terms.score / precision;
      }
      builder.add({ length: items.length, items, responses }, `g${group}`);
    }
  }
  return builder.build(bank.items.map(({ id }) => id));
}
