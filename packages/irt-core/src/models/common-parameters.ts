import type { Parameter } from "../item-model.js";
import { BANK_LIMITS } from "../limits.js";

const location = {
  role: "location",
  requirement: (value): string | undefined =>
    Math.abs(value) <= BANK_LIMITS.location
      ? undefined
      : `a number between -${BANK_LIMITS.location} and ${BANK_LIMITS.location}`,
} satisfies Partial<Parameter>;

export const discrimination = {
  name: "a",
  label: "discrimination",
  role: "slope",
  requirement(a, { D }): string | undefined {
    const most = BANK_LIMITS.slope / (D >= 1 && D <= 2 ? D : 1);
    return a > 0 && a <= most ? undefined : `a number above 0 and at most ${Math.floor(most)}`;
  },
  warning(a, { D }): string | undefined {
    if (D * a > 10) return "is unusually high";
    return D * a < 0.2 ? "is so low that the item measures almost nothing" : undefined;
  },
} satisfies Parameter;

/** For the Rasch models. */
export const commonDiscrimination: Parameter = { ...discrimination, default: 1 };

export const difficulty: Parameter = {
  ...location,
  name: "b",
  label: "difficulty",
  warning: (b) => (Math.abs(b) > 6 ? "is far from the usual scale" : undefined),
};

export const thresholds: Parameter = {
  ...location,
  name: "thresholds",
  label: "threshold",
  list: { prefix: "b", first: 1 },
  warning: (b) => (Math.abs(b) > 10 ? "is far from the usual scale" : undefined),
};

export const guessing: Parameter = {
  name: "c",
  label: "guessing",
  default: 0,
  requirement: (c) => (c >= 0 && c < 1 ? undefined : "at least 0 and below 1"),
  warning: (c) => (c > 0.6 ? "is unusually high" : undefined),
};

export const upperAsymptote: Parameter = {
  name: "d",
  label: "upper asymptote",
  default: 1,
  // A faulty c is reported by itself.
  requirement: (d, { c = 0 }) => (d > (c < 1 ? c : 0) && d <= 1 ? undefined : "above c and at most 1"),
  warning: (d) => (d < 0.7 ? "is unusually low" : undefined),
};
