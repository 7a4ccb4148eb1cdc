import { type ItemBank, isNominal, Random, sum } from "@thetakit/irt-core/internal";

const TYPICAL_SECONDS = 60;
const INTENSITY_SD = 0.3;

/** What a bank does not say of an item. It is drawn from the seed and the item's id. */
export interface ItemTraits {
  /** The item of the bank whose parameters govern its answers: itself, unless it is a pretest item without any. */
  readonly answeredAs: number;
  /** β and α of the lognormal model (van der Linden, 2006): ln seconds ~ N(β − τ, 1/α²). */
  readonly intensity: number;
  readonly discrimination: number;
  /** The right option, from 0; −1 for an item that is recorded as a score. */
  readonly key: number;
  /** By option, its chance given a wrong answer. */
  readonly attractions: readonly number[];
}

/** `ids` are those of the bank, followed by any pretest items that it lacks. */
export function drawItemTraits(
  bank: ItemBank,
  ids: readonly string[],
  seed: number,
  choices = 0,
): ItemTraits[] {
  return ids.map((id, index) => {
    const random = new Random(seed, "item traits", id);
    const answeredAs = index < bank.size ? index : random.integer(bank.size);
    const intensity = Math.log(TYPICAL_SECONDS) + INTENSITY_SD * random.normal();
    const discrimination = 1.5 + random.uniform();
    const hasOptions =
      choices > 0 && bank.curves[answeredAs].categories === 2 && !isNominal(bank.items[answeredAs]);
    const key = hasOptions ? random.integer(choices) : -1;
    const weights = Array.from({ length: hasOptions ? choices : 0 }, (_, option) =>
      option === key ? 0 : Math.exp(0.75 * random.normal()),
    );
    const total = sum(weights);
    return {
      answeredAs,
      intensity,
      discrimination,
      key,
      attractions: weights.map((weight) => weight / total),
    };
  });
}

export function drawWrongOption({ attractions }: ItemTraits, uniform: number): number {
  let remaining = uniform;
  for (const [option, chance] of attractions.entries()) {
    remaining -= chance;
    if (remaining < 0) return option;
  }
  return attractions.findLastIndex((chance) => chance > 0);
}
