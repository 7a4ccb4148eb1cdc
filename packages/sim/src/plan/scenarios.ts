import type { Group, ResolvedPopulation } from "@thetakit/detection";
import {
  type Item,
  ItemBank,
  type ItemInput,
  mapParameters,
  parameterFields,
  Random,
} from "@thetakit/irt-core/internal";
import { hasUncounted } from "./cheating.js";
import type { Departure } from "./departure.js";

export interface Scenario {
  readonly name: string;
  readonly description: string;
  /** The groups whose results it changes. */
  readonly groups: readonly Group[];
  readonly departure: Departure;
}

export const GROUPS = ["authentic", "enhanced"] as const;

const USUAL_OCCASION_SD = 0.25;
/** About the errors of a calibration on 500 people. */
const LOG_SLOPE_ERROR = 0.15;
const DIFFICULTY_ERROR = 0.2;

export function stressScenarios(population: ResolvedPopulation): Scenario[] {
  const { dimensions, occasionSd } = population;
  const doubled = 2 * occasionSd || USUAL_OCCASION_SD;
  const scenarios: [string, string, readonly Group[], Departure][] = [
    ["one-subtest", "Help on one key subtest only", ["enhanced"], { oneSubtest: true }],
    ["look-up-quarter", "Looking up a quarter of the answers", ["enhanced"], { lookUp: 0.25 }],
    ["look-up-half", "Looking up half of the answers", ["enhanced"], { lookUp: 0.5 }],
    [
      "day-to-day",
      `Day-to-day change of ${Number(doubled.toFixed(2))}`,
      ["authentic"],
      { occasionSd: doubled },
    ],
    ["idle", "Honest people guess on subtests that do not count", ["authentic"], { idle: true }],
    ["proctor", "Honest people do 0.2 SD worse under a proctor", ["authentic"], { proctoredShift: -0.2 }],
    ["practice", "Everyone does 0.25 SD better from practice", GROUPS, { proctoredShift: 0.25 }],
    [
      "noisy-items",
      `Item errors of SD ${LOG_SLOPE_ERROR} in ln a and ${DIFFICULTY_ERROR} in b`,
      GROUPS,
      { noisyItems: true },
    ],
  ];
  return scenarios
    .map(([name, description, groups, departure]) => ({ name, description, groups, departure }))
    .filter(({ departure }) => !departure.oneSubtest || dimensions.length > 1)
    .filter(({ departure }) => !departure.idle || hasUncounted(population));
}

/** The bank with calibration errors, which are the same for everyone. */
export function noisyBank(bank: ItemBank, { covariance }: ResolvedPopulation, seed: number): ItemBank {
  const random = new Random(seed, "item errors");
  const perturb = (item: Item, index: number): ItemInput => {
    const { dimension } = bank.loadings[index][0];
    const factor = Math.exp(LOG_SLOPE_ERROR * random.normal());
    const shift = DIFFICULTY_ERROR * Math.sqrt(covariance[dimension][dimension]) * random.normal();
    const slopes = Object.entries(item.slopes ?? {}).map(([name, slope]) => [name, slope * factor]);
    const values = mapParameters(item, (value, { role }) =>
      role === "slope" ? value * factor : role === "location" ? value + shift : value,
    );
    return { ...item, ...parameterFields(values), slopes: item.slopes && Object.fromEntries(slopes) };
  };
  return new ItemBank(bank.items.map(perturb));
}
