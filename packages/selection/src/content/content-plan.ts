import type { Blueprint, Shares } from "@thetakit/assembly/internal";
import {
  type CompiledBlueprint,
  compileBlueprint,
  loadSolver,
  NO_PASSAGE,
  refuseConflicts,
  resolveShares,
  type Solver,
  sharesAsConstraints,
  type TargetShares,
  type TestOutline,
  unavoidableItems,
  unavoidablePassages,
} from "@thetakit/assembly/internal";
import { InputError } from "@thetakit/irt-core";
import type { Selector, TestPassages } from "../selector.js";
import { type BlueprintCheck, ShadowTest } from "./shadow-test.js";
import { ShareSelector } from "./share-selector.js";

export interface ContentDesign {
  readonly shares?: Shares;
  readonly blueprint?: Blueprint;
}

export interface ConstrainedRule {
  readonly selector: Selector;
  readonly blueprint?: BlueprintCheck;
}

export interface PreparedContent {
  /** Items that every test must hold. */
  readonly required: readonly number[];
  readonly passages?: TestPassages;
  constrain(rule: Selector, keepsShadows?: boolean): ConstrainedRule;
}

/** A test's content constraints, checked against its bank. */
export interface ContentPlan {
  /** The outline's, less those that the constraints rule out. */
  readonly candidates: Int32Array;
  readonly shares?: TargetShares;
  /** Loads the solver if it is needed, and refuses a blueprint that no test can meet. */
  prepare(): Promise<PreparedContent>;
}

function passagesOf(blueprint: CompiledBlueprint, solver: Solver): TestPassages {
  const { passageOf } = blueprint.sequence;
  const fixed = unavoidablePassages(blueprint, solver);
  const offered = Int32Array.from(new Set(blueprint.candidates.map((item) => passageOf[item])));
  const free = offered.filter((passage) => passage !== NO_PASSAGE && !fixed.includes(passage));
  return { ids: blueprint.passageIds, passageOf, free, fixed };
}

function planShadowTests(
  stated: Blueprint,
  shares: TargetShares | undefined,
  outline: TestOutline,
): ContentPlan {
  if (shares && outline.mayStopEarly) {
    throw new InputError(
      "shares and a blueprint combine only in a test of fixed length; write the shares as counts in the blueprint",
    );
  }
  const quotas = shares ? sharesAsConstraints(shares, outline.length) : [];
  const compiled = compileBlueprint({ ...stated, constraints: [...stated.constraints, ...quotas] }, outline);
  return {
    candidates: compiled.candidates,
    shares,
    async prepare(): Promise<PreparedContent> {
      const solver = await loadSolver();
      refuseConflicts(compiled, outline, solver);
      return {
        required: [...compiled.required, ...unavoidableItems(compiled, solver)],
        passages: stated.passages === undefined ? undefined : passagesOf(compiled, solver),
        constrain(rule, keepsShadows): ConstrainedRule {
          const shadowTest = new ShadowTest(compiled, outline, rule, solver, keepsShadows);
          return { selector: shadowTest, blueprint: shadowTest };
        },
      };
    },
  };
}

export function planContent(design: ContentDesign, outline: TestOutline): ContentPlan {
  const shares = design.shares && resolveShares(design.shares, outline);
  const candidates = shares
    ? outline.candidates.filter((item) => shares.areaOf[item] >= 0)
    : outline.candidates;
  if (design.blueprint) return planShadowTests(design.blueprint, shares, { ...outline, candidates });
  return {
    candidates,
    shares,
    prepare: async (): Promise<PreparedContent> => ({
      required: [],
      constrain: (rule): ConstrainedRule => ({ selector: shares ? new ShareSelector(shares, rule) : rule }),
    }),
  };
}
