import type { AbilityTracker } from "@thetakit/estimation";
import { InputError, splitMethod } from "@thetakit/irt-core/internal";
import {
  type BlueprintCheck,
  ItemRanking,
  type ItemSet,
  NO_ITEM,
  parseMethod,
  type SelectionContext,
} from "@thetakit/selection/internal";
import type { TestDesign } from "../design.js";
import { type Classification, type Classifier, PROVISIONAL_MARGIN } from "./classifier.js";
import { classifiers } from "./registry.js";

/** Why a test ended. A battery ends as "complete", and each of its subtests has its own reason. */
export const STOP_REASONS = [
  "length",
  "se",
  "classified",
  "no-items",
  "complete",
  "change",
  "information",
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/** One weak item leaves any estimate where it was, however rough that is. */
const SMALL_CHANGES_TO_STOP = 3;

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

/** An estimate that is held at an end of its range neither moves nor says where information is needed. */
function isAtBound({ theta, range }: AbilityTracker): boolean {
  return range !== undefined && (theta <= range[0] || theta >= range[1]);
}

/** Combines a design's ways of ending a test. When several apply, the order is classification, SE, length, change, information. */
export class StopRule {
  /** Set when `check` returns "classified". */
  classification: Classification | null = null;
  private readonly classifier: Classifier | undefined;
  private readonly length: number;
  private readonly minLength: number;
  private readonly maxSe: number | undefined;
  private readonly minChange: number | undefined;
  private readonly minInformation: number;
  private readonly byInformation: ItemRanking | undefined;
  private lastTheta = Number.NaN;
  private smallChanges = 0;

  /** A test with a blueprint ends early only once it meets that. */
  constructor(
    private readonly context: SelectionContext,
    design: TestDesign,
    private readonly blueprint?: BlueprintCheck,
  ) {
    this.length = design.length;
    this.minLength = design.minLength ?? 1;
    this.maxSe = design.maxSe;
    this.minChange = design.minChange;
    this.minInformation = design.minInformation ?? 0;
    if (this.minInformation > 0)
      this.byInformation = new ItemRanking(context.candidates, (item, theta) =>
        context.bank.curves[item].information(theta),
      );
    this.classifier = createClassifier(context, design);
  }

  /** Called after each scored answer: the reason to stop, or null to go on. */
  check(ability: AbilityTracker): StopReason | null {
    const given = ability.answers.length;
    const hasSettled = this.minChange !== undefined && this.hasSettled(ability, this.minChange);
    if (!this.mayStop(ability)) return null;
    this.classification = this.classifier?.(ability) ?? null;
    if (this.classification !== null) return "classified";
    const { maxSe } = this;
    if (
      maxSe !== undefined &&
      ability.provisionalSe() <= PROVISIONAL_MARGIN * maxSe &&
      ability.estimate().se <= maxSe
    )
      return "se";
    if (given >= this.length) return "length";
    return hasSettled ? "change" : null;
  }

  /** Asked before an item is chosen and not after an answer, so that withdrawing an item cannot undo later answers. */
  hasTooLittleLeft(ability: AbilityTracker, open: ItemSet): boolean {
    if (!this.byInformation || !this.mayStop(ability) || isAtBound(ability)) return false;
    const best = this.byInformation.best(ability.theta, open);
    return (
      best !== NO_ITEM && this.context.bank.curves[best].information(ability.theta) < this.minInformation
    );
  }

  private mayStop({ answers }: AbilityTracker): boolean {
    const given = answers.length;
    return given >= this.length || (given >= this.minLength && (this.blueprint?.isMet(answers) ?? true));
  }

  /** Follows the estimate, and says whether each of the last few answers moved it by less than `minChange`. */
  private hasSettled(ability: AbilityTracker, minChange: number): boolean {
    const before = ability.answers.length > 1 ? this.lastTheta : Number.NaN;
    this.lastTheta = isAtBound(ability) ? Number.NaN : ability.theta;
    this.smallChanges = Math.abs(this.lastTheta - before) < minChange ? this.smallChanges + 1 : 0;
    return this.smallChanges >= SMALL_CHANGES_TO_STOP;
  }
}
