import {
  categoryChances,
  type Item,
  type ItemBank,
  type ItemCurve,
  isNominal,
  mention,
  modelOf,
} from "@thetakit/irt-core/internal";

/** The probability of each of an item's scores, at one ability. */
export type Chances = (theta: number) => number[];

/** Another account of an item's answers than the bank's, as a likely mistake would make them. */
export interface Rival {
  /** The likely cause, and what to do about it. */
  readonly cause: string;
  /** The least gain in log likelihood, for each answer, that real people's misfit does not explain. */
  readonly leastGain: number;
  /** Undefined if it says of this item what the bank says. */
  chancesOf(item: Item, stated: Chances): Chances | undefined;
}

export function chancesOf(curve: ItemCurve): Chances {
  return (theta) => categoryChances(curve, theta);
}

const changed = (item: Item, change: Partial<Item>): Chances =>
  chancesOf(modelOf({ ...item, ...change }).curve({ ...item, ...change }));
const isPolytomous = (stated: Chances): boolean => stated(0).length > 2;
const hasThresholds = ({ thresholds }: Item): boolean => thresholds.length > 1;
const OR_DROP = `or leave it out with ${mention("drop")}`;

export const codedFromOne: Rival = {
  cause: `the categories seem to be coded from 1, since no answer is 0. If they are, give ${mention("lowestScore")} 1; if not, ${mention("lowestScore")} 0`,
  leastGain: 0,
  chancesOf: (_, stated) =>
    isPolytomous(stated) ? (theta) => [0, ...stated(theta).slice(0, -1)] : undefined,
};

function otherScale(D: number, appliesTo: (stated: number) => boolean): Rival {
  return {
    cause: `the answers fit D = ${D}, and not the D that is stated. Find out which the calibration used, and give it with ${mention("scale")} or in the bank's column D`,
    leastGain: 0.001,
    chancesOf: (item) => (appliesTo(item.D) ? changed(item, { D }) : undefined),
  };
}

function otherModel(model: string, stated: readonly string[], leastGain: number): Rival {
  return {
    cause: `the answers fit the model ${model}, and not the ${stated[0]} that was stated or assumed. Name the calibration's model with ${mention("model")} or, item by item, in the bank's column model`,
    leastGain,
    chancesOf(item): Chances | undefined {
      const isOrdered = item.thresholds.every((b, k) => k === 0 || b > item.thresholds[k - 1]);
      const applies = hasThresholds(item) && stated.includes(item.model) && isOrdered;
      return applies ? changed(item, { model }) : undefined;
    },
  };
}

/** P(X ≥ k | X ≥ k − 1) = σ(D·a·(θ − bₖ)) (Tutz, 1990). */
function sequential(leastGain: number): Rival {
  return {
    cause: `the answers fit a sequential model, which thetakit cannot score, and not the one that was stated or assumed. Calibrate such items as GRM or GPCM, or leave them out with ${mention("drop")}`,
    leastGain,
    chancesOf(item): Chances | undefined {
      if (!hasThresholds(item)) return undefined;
      return (theta) => {
        let reached = 1;
        return [...item.thresholds, Infinity].map((b) => {
          const stops = reached / (1 + Math.exp(item.D * item.a * (theta - b)));
          reached -= stops;
          return stops;
        });
      };
    },
  };
}

const otherModels = (leastGain: number): Rival[] => [
  otherModel("GPCM", ["GRM"], leastGain),
  otherModel("GRM", ["GPCM", "PCM", "RSM"], leastGain),
];

function reversed(item: Item, stated: Chances): Chances | undefined {
  return isNominal(item) ? undefined : (theta): number[] => stated(theta).reverse();
}

/** Mistakes that affect all the items. */
export const testRivals: readonly Rival[] = [
  otherScale(1.7, (D) => D < 1.3),
  otherScale(1, (D) => D > 1.5),
  ...otherModels(0.01),
  sequential(0.01),
  {
    cause: "the scores seem to run backwards, from high to low. Reverse them",
    leastGain: 0.02,
    chancesOf: reversed,
  },
];

/** If answers belong to other items than they name, the mean of the items' curves predicts them better than their own. */
export function itemsAlike(bank: ItemBank, items: readonly number[]): Rival {
  const means = new Map<string, number[]>();
  const meanAt = (theta: number, categories: number): number[] => {
    const alike = items.map((item) => bank.curves[item]).filter((curve) => curve.categories === categories);
    const step = Math.ceil(alike.length / 200);
    const curves = alike.filter((_, k) => k % step === 0);
    return Array.from(
      { length: categories },
      (_, k) => curves.reduce((sum, curve) => sum + curve.probability(theta, k), 0) / curves.length,
    );
  };
  return {
    cause: `the items that the bank calls easy are not the ones that people found easy. The items may be in another order than their ids say, or ${mention("bank")} may be another test's`,
    leastGain: 0.01,
    chancesOf({ id }): Chances {
      const { categories } = bank.curves[bank.indexOf(id)];
      return (theta) => {
        const key = `${categories} ${theta}`;
        const mean = means.get(key) ?? meanAt(theta, categories);
        means.set(key, mean);
        return mean;
      };
    },
  };
}

function farHarder(rightInstead: (stated: number) => number): Rival {
  return {
    cause: `it is answered wrongly far more often than the bank allows. Its key or its id may be wrong: correct that, ${OR_DROP}`,
    leastGain: 0.1,
    chancesOf(item, stated): Chances | undefined {
      if (isPolytomous(stated) || isNominal(item)) return undefined;
      return (theta) => {
        const right = rightInstead(stated(theta)[1]);
        return [1 - right, right];
      };
    },
  };
}

export type Drift = Pick<Rival, "chancesOf">;

function drift(logits: number, slopeFactor: number): Drift {
  return {
    chancesOf(item): Chances | undefined {
      if (!hasThresholds(item)) return undefined;
      const thresholds = item.thresholds.map((b) => b + logits / (item.D * item.a));
      return changed(item, { thresholds, a: slopeFactor * item.a });
    },
  };
}

/** A polytomous item whose location, slope or both have only drifted can look like one of another model. */
export const locationDrifts: Drift[] = [-1.2, -0.5, 0.5, 1.2].map((logits) => drift(logits, 1));
export const slopeDrifts: Drift[] = [0.7, 1.4].flatMap((factor) =>
  [-0.5, 0, 0.5].map((logits) => drift(logits, factor)),
);

/** Mistakes that affect one item. None makes a right/wrong item easier, as a leak does. */
export const itemRivals: readonly Rival[] = [
  // The key names one of three distractors.
  farHarder((right) => Math.min(right, (1 - right) / 3)),
  // The log odds are lower by 3.
  farHarder((right) => right / (right + (1 - right) * Math.exp(3))),
  {
    cause: `its scores seem to run backwards, as those of a negatively worded item do. Reverse them, ${OR_DROP}`,
    leastGain: 0.2,
    chancesOf: (item, stated) => (isPolytomous(stated) ? reversed(item, stated) : undefined),
  },
  {
    cause: `its categories seem to be coded from 1, unlike those of other items. Code all alike, ${OR_DROP}`,
    leastGain: 0.2,
    chancesOf: codedFromOne.chancesOf,
  },
  ...otherModels(0.04),
  sequential(0.1),
];
