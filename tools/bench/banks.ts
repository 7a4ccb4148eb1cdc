import { readFileSync } from "node:fs";
import type { InputFile } from "@thetakit/formats";
import { type Answers, drawResponse, ItemBank, type ItemInput, Random } from "@thetakit/irt-core/internal";

/** Of the people's abilities, and of the prior. */
export const MEAN = 0.369;
/** Between any two dimensions. */
export const CORRELATION = 0.6;

export interface BankShape {
  readonly size: number;
  /** Five-category graded items. */
  readonly graded?: boolean;
  /** Items measure one each, in turn. */
  readonly dimensions?: number;
}

/** The bank of the headline figures. */
export const STANDARD: BankShape = { size: 622 };

/** A synthetic bank: a log-normal with mean 1.36, b ~ N(0.37, 1.2²), D = 1.7, and for 3PL items c about 0.15. */
export function syntheticBank({ size, graded, dimensions }: BankShape): ItemBank {
  const random = new Random(size, "bench");
  return new ItemBank(
    Array.from({ length: size }, (_, k): ItemInput => {
      const common = {
        id: `i${k + 1}`,
        a: 1.3 * Math.exp(0.3 * random.normal()),
        D: 1.7,
        dimension: dimensions ? `F${(k % dimensions) + 1}` : undefined,
      };
      const b = 0.37 + 1.2 * random.normal();
      return graded
        ? { ...common, model: "GRM", thresholds: [b - 1.2, b - 0.4, b + 0.4, b + 1.2] }
        : { ...common, b, c: 0.14 * Math.exp(0.35 * random.normal()) };
    }),
  );
}

export function inputFile(name: string): InputFile {
  return { name, bytes: readFileSync(name) };
}

export interface JointPrior {
  readonly dimensions: string[];
  readonly mean: number[];
  readonly covariance: number[][];
}

export function jointPriorOf({ dimensions }: ItemBank): JointPrior {
  return {
    dimensions: [...dimensions],
    mean: dimensions.map(() => MEAN),
    covariance: dimensions.map((row) => dimensions.map((column) => (row === column ? 1 : CORRELATION))),
  };
}

/** Synthetic people, one after another. */
export class People {
  private readonly random = new Random(1, "bench");
  private readonly abilities: Float64Array;

  constructor(private readonly bank: ItemBank) {
    this.abilities = new Float64Array(bank.dimensions.length);
  }

  next(): void {
    const { abilities, random } = this;
    const common = MEAN + Math.sqrt(CORRELATION) * random.normal();
    for (let k = 0; k < abilities.length; k++)
      abilities[k] = common + Math.sqrt(1 - CORRELATION) * random.normal();
  }

  answer(item: number, gain = 0): number {
    const { bank, abilities, random } = this;
    return drawResponse(bank.curves[item], bank.abilityAlong(item, abilities) + gain, random.uniform());
  }
}

/** Each person's answers to the bank's first `length` items. */
export function patterns(bank: ItemBank, length: number, count: number): Answers[] {
  const people = new People(bank);
  const items = Int32Array.from({ length }, (_, item) => item);
  return Array.from({ length: count }, () => {
    people.next();
    return { length, items, responses: items.map((item) => people.answer(item)) };
  });
}
