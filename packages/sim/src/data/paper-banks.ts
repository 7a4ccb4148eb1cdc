import { ItemBank, leastWhere, normalQuantile, Random } from "@thetakit/irt-core/internal";

interface Spread {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

interface BankDescription {
  readonly size: number;
  readonly a: Spread;
  readonly b: Spread;
  readonly c: Spread;
  readonly opening: { readonly a: number; readonly b: number; readonly c: number };
}

/** What Cheng and Liou report of their two NAEP banks. The items themselves are not public. */
export const PAPER_BANKS = {
  reading: {
    size: 203,
    a: { min: 0.452, max: 2.502, mean: 1.19 },
    b: { min: -2.325, max: 3.061, mean: -0.024 },
    c: { min: 0, max: 0.373, mean: 0.124 },
    opening: { a: 2.06, b: 0.019, c: 0.177 },
  },
  math: {
    size: 622,
    a: { min: 0.321, max: 4.26, mean: 1.36 },
    b: { min: -3.958, max: 5.275, mean: 0.369 },
    c: { min: 0, max: 0.578, mean: 0.149 },
    opening: { a: 2.262, b: 0.079, c: 0 },
  },
} as const satisfies Record<string, BankDescription>;

export type PaperBankName = keyof typeof PAPER_BANKS;

export const OPENING_ITEM = "START";

/** Quantile functions: log-normal slopes, logistic difficulties, and no guessing on three items in ten. */
const SHAPES = {
  a: (p: number): number => Math.exp(0.35 * normalQuantile(p)),
  b: (p: number): number => Math.log(p / (1 - p)),
  c: (p: number): number => (p < 0.3 ? 0 : 3 + normalQuantile((p - 0.29) / 0.71)),
};

/** Evenly spaced quantiles, stretched to the range, bent by the power that gives the mean, and shuffled. */
function column(bank: BankDescription, parameter: "a" | "b" | "c"): number[] {
  const { min, max, mean } = bank[parameter];
  const count = bank.size - 1;
  const raw = Array.from({ length: count }, (_, k) => SHAPES[parameter]((k + 0.5) / count));
  const bent = (power: number): number[] =>
    raw.map((value) => min + (max - min) * ((value - raw[0]) / (raw[count - 1] - raw[0])) ** power);
  const total = (power: number): number =>
    bent(power).reduce((sum, value) => sum + value, bank.opening[parameter]);
  const power = leastWhere((trial) => total(trial) <= mean * bank.size, 0.1, 10, 27);
  const random = new Random(bank.size, parameter);
  return bent(power)
    .map((value) => ({ value: Number(value.toFixed(4)), lot: random.uniform() }))
    .sort((left, right) => left.lot - right.lot)
    .map(({ value }) => value);
}

/** A synthetic bank with the size, ranges, means and opening item of one of the paper's. */
export function paperBank(name: PaperBankName): ItemBank {
  const bank = PAPER_BANKS[name];
  const [a, b, c] = (["a", "b", "c"] as const).map((parameter) => column(bank, parameter));
  const others = a.map((_, k) => ({ id: `${name[0].toUpperCase()}${k + 1}`, a: a[k], b: b[k], c: c[k] }));
  return new ItemBank(
    [{ id: OPENING_ITEM, ...bank.opening }, ...others].map((item) => ({ ...item, D: 1.7 })),
  );
}
