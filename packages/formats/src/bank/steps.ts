import { mean, mention, nameKey } from "@thetakit/irt-core/internal";

/** How step columns give an item's thresholds: as b + step, as b − step, or by themselves. */
export const STEP_FORMS = ["added", "subtracted", "locations"] as const;
export type StepForm = (typeof STEP_FORMS)[number];

export interface StepHeading {
  readonly pattern: RegExp;
  /** Whether the columns mean nothing without a location b. */
  readonly isOffset?: boolean;
  /** If all who use this heading agree. */
  readonly form?: StepForm;
  readonly model?: string;
}

const STEP_HEADINGS: readonly StepHeading[] = [
  { pattern: /^(?:b|cb|threshold|step|betaj?|deltaj?)(\d+)$/ },
  // TAM's item_irt: bₖ = β + τₖ.
  { pattern: /^taucat(\d+)$/, isOffset: true, form: "added", model: "GPCM" },
  // NAEP's "dj1" and TIMSS's "Step 1 (dj1)": bₖ = b − dₖ (Muraki, 1992).
  { pattern: /^(?:step\d+)?d[ij](\d+)$/, isOffset: true, form: "subtracted", model: "GPCM" },
  { pattern: /^(?:step\d+)?d(\d+)$/, isOffset: true, form: "subtracted" },
  { pattern: /^tau[ij]?(\d+)$/, isOffset: true },
];

/** The kind and number of the step that a heading names, if it names one. */
export function stepNamed(heading: string): { kind: StepHeading; step: number } | undefined {
  const key = nameKey(heading);
  const kind = STEP_HEADINGS.find(({ pattern }) => pattern.test(key));
  return kind && { kind, step: Number(kind.pattern.exec(key)?.[1]) };
}

/** What rounding to two decimals can do to a mean, and a little more. */
const ROUNDING = 0.015;

const ASK = `say with ${mention("steps")} whether they are added to it (TAM, ConQuest, Winsteps), subtracted from it (PARSCALE, NAEP, TIMSS), or locations by themselves`;

/** An item's thresholds from its location and steps, or why they are not known. */
export function thresholdsFrom(
  b: number | undefined,
  steps: readonly number[],
  kind: StepHeading,
  stated: StepForm | undefined,
): readonly number[] | string {
  if (stated === "locations") return steps;
  if (b === undefined) return stated || kind.isOffset ? "steps that are offsets need a location b" : steps;
  const centre = mean(steps);
  const sumToZero = Math.abs(centre) < ROUNDING;
  if (!stated && !kind.isOffset && !sumToZero && Math.abs(centre - b) < ROUNDING) return steps;
  if (!stated && steps.length > 1 && steps.every((step) => step === 0))
    return `its steps are all 0; empty them if the item is right/wrong, or else ${ASK}`;
  const form = stated ?? (sumToZero ? kind.form : undefined);
  if (!form) return `the item has a location and steps${kind.form ? " that do not sum to 0" : ""}; ${ASK}`;
  return steps.map((step) => Number((form === "added" ? b + step : b - step).toPrecision(15)));
}
