import { InputError, type RuleSpec, ruleText, splitRule } from "@thetakit/irt-core/internal";
import {
  batteryDesignSchema,
  checkAgainst,
  type DesignInput,
  testDesignSchema,
  type WrittenDesign,
  type WrittenTest,
} from "./design-schema.js";

type ParsedTest = Omit<WrittenTest, "rule"> & { readonly rule: RuleSpec };

/** A test of one dimension. */
export type SingleDesign = ParsedTest & { readonly kind: "single"; readonly jointPrior?: never };
/** One test across dimensions. */
export type JointDesign = ParsedTest & Required<Pick<ParsedTest, "jointPrior">> & { readonly kind: "joint" };
export type TestDesign = SingleDesign | JointDesign;

export interface BatteryDesign extends Pick<WrittenTest, "weights" | "cut"> {
  readonly kind: "battery";
  readonly subtests: readonly (TestDesign & { readonly dimension: string })[];
}

/** A design that has passed every check that needs no bank. It is plain data, and can be sent to another thread. */
export type Design = TestDesign | BatteryDesign;

const EARLY_STOPS = ["classify", "maxSe", "minChange", "minInformation"] as const;

function refuseRepeats(names: readonly string[], kind: string): void {
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated !== undefined) throw new InputError(`the ${kind} "${repeated}" is listed twice`);
}

/** Whether anything but its length can end a test. */
export function hasEarlyStop(test: Partial<Record<(typeof EARLY_STOPS)[number], unknown>>): boolean {
  return EARLY_STOPS.some((name) => test[name] !== undefined);
}

function checkForm({ form, rule, length, firstItems, shares }: Omit<WrittenTest, "jointPrior">): void {
  if (!form) return;
  refuseRepeats(form, "form's item");
  if (length !== form.length)
    throw new InputError(`the form has ${form.length} items, so its length cannot be ${length}`);
  if (rule !== "fixed" || firstItems.length > 0 || shares)
    throw new InputError(
      "a form fixes the items and their order, so it takes no opening items, no shares, and no rule but fixed",
    );
}

function parseTest({ rule, jointPrior, ...test }: WrittenTest): TestDesign {
  const { firstItems, length, minLength = 1, pretest } = test;
  refuseRepeats(firstItems, "opening item");
  checkForm({ rule, ...test });
  if (firstItems.length > length)
    throw new InputError(`a test of length ${length} cannot open with ${firstItems.length} fixed items`);
  if (minLength > length)
    throw new InputError(`the minimum length, ${minLength}, is above the length, ${length}`);
  if (pretest && pretest.count > pretest.items.length)
    throw new InputError(`${pretest.count} pretest items cannot be drawn from ${pretest.items.length}`);
  const parsed = { rule: splitRule(rule), ...test };
  if (jointPrior && (test.minChange ?? test.minInformation) !== undefined)
    throw new InputError(
      "stopping on a small change or on too little information needs a test of one dimension, or a battery",
    );
  if (jointPrior) return { kind: "joint", ...parsed, jointPrior };
  if (test.weights) throw new InputError("weights need a test of several dimensions");
  return { kind: "single", ...parsed };
}

/** Checks a design's shape, and fills in its defaults. */
export function checkDesign(design: unknown, file?: string): WrittenDesign {
  const schema = "subtests" in Object(design) ? batteryDesignSchema : testDesignSchema;
  return checkAgainst<WrittenDesign>(schema, design, file);
}

export function parseDesign(stated: unknown, file?: string): Design {
  const written = checkDesign(stated, file);
  const design: Design =
    "subtests" in written
      ? {
          kind: "battery",
          ...written,
          subtests: written.subtests.map((test) => ({ ...parseTest(test), dimension: test.dimension })),
        }
      : parseTest(written);
  refuseRepeats(pretestItems(design), "pretest item");
  refuseRepeats(
    testsOf(design).flatMap(({ dimension }) => dimension ?? []),
    "subtest",
  );
  return design;
}

/** The design as a saved file holds it. */
export function writeDesign(design: Design): WrittenDesign {
  const writeTest = ({ kind: _, rule, ...test }: TestDesign): WrittenTest => ({
    rule: ruleText(rule),
    ...test,
  });
  if (design.kind !== "battery") return writeTest(design);
  const { kind: _, subtests, ...battery } = design;
  return {
    subtests: subtests.map((test) => ({ ...writeTest(test), dimension: test.dimension })),
    ...battery,
  };
}

/** A battery's subtests, or the one test of any other design. */
export function testsOf(design: Design): readonly TestDesign[] {
  return design.kind === "battery" ? design.subtests : [design];
}

/** The ids of the items that a design gives unscored. */
export function pretestItems(design: Design): string[] {
  return testsOf(design).flatMap(({ pretest }) => pretest?.items ?? []);
}

export function pretestItemsOf(design: DesignInput): string[] {
  return pretestItems(parseDesign(design));
}
