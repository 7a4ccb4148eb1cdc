import type { AbilityTracker } from "@thetakit/estimation";
import { InputError, splitMethod } from "@thetakit/irt-core/internal";
import { type BlueprintCheck, parseMethod, type SelectionContext } from "@thetakit/selection/internal";
import type { TestDesign } from "../design.js";
import { type Classification, type Classifier, PROVISIONAL_MARGIN } from "./classifier.js";
import { classifiers } from "./registry.js";

/** Why a test ended. A battery ends as "complete", and each of its subtests has its own reason. */
export const STOP_REASONS = ["length", "se", "classified", "no-items", "complete"] as const;
export type StopReason = (typeof STOP_REASONS)[number];

function createClassifier(
  context: SelectionContext,
  { classify, cut, kind }: TestDesign,
): Classifier | undefined {
  if (classify === undefined) return undefined;
  const { definition, options } = parseMethod(splitMethod(classify), classifiers, "classification rule");
  if (cut === undefined) throw new InputError(`stopping by ${definition.name} needs a cut score`);
  if (kind === "joint" && !definition.takesComposite) {
    throw new InputError(
      `${definition.name} compares two abilities on one dimension; across dimensions use ci`,
    );
  }
  return definition.create(context, cut, options);
}

/** Combines a design's ways of ending a test. When several apply, classification leads, then SE, then length. */
export class StopRule {
  /** Set when `check` returns "classified". */
  classification: Classification | null = null;
  private readonly classifier: Classifier | undefined;
  private readonly length: number;
  private readonly minLength: number;
  private readonly maxSe: number | undefined;

  /** A test with a blueprint ends early only once it meets that. */
  constructor(
    context: SelectionContext,
    design: TestDesign,
    private readonly blueprint?: BlueprintCheck,
  ) {
    this.length = design.length;
    this.minLength = design.minLength ?? 1;
    this.maxSe = design.maxSe;
    this.classifier = createClassifier(context, design);
  }

  /** The reason to stop after the answers so far, or null to go on. */
  check(ability: AbilityTracker): StopReason | null {
    const given = ability.answers.length;
    if (
      given >= this.minLength &&
      (given >= this.length || (this.blueprint?.isMet(ability.answers) ?? true))
    ) {
      this.classification = this.classifier?.(ability) ?? null;
      if (this.classification !== null) return "classified";
      const { maxSe } = this;
      if (
        maxSe !== undefined &&
        ability.provisionalSe() <= PROVISIONAL_MARGIN * maxSe &&
        ability.estimate().se <= maxSe
      ) {
        return "se";
      }
    }
    return given >= this.length ? "length" : null;
  }
}
