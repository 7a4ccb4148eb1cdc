import type { ZodType } from "zod";
import type { MethodDefinition } from "./method-spec.js";
import type { RunPilot } from "./pilot.js";
import type { SelectionContext, Selector } from "./selector.js";

export interface TuningContext extends Omit<SelectionContext, "follow"> {
  /** Items that the design gives to everyone, whose exposure no rule can change. */
  readonly fixedItems: readonly number[];
  /** The design's content constraints, if any. A blueprint makes a pilot slow. */
  readonly content?: "shares" | "blueprint";
}

interface Tunable<Options, Tuned> extends MethodDefinition<Options> {
  /** Finds parameters by simulation. They must be JSON, and are frozen before any real test. */
  tune?(runPilot: RunPilot, context: TuningContext, options: Options): Promise<Tuned>;
  /** The schema of those parameters for this test, against which a frozen test is checked. */
  tuned?(context: SelectionContext, options: Options): ZodType<Tuned>;
}

/** One entry of the registry of rules. A user's own rule is the same. */
export interface RuleDefinition<Options = unknown, Tuned = unknown> extends Tunable<Options, Tuned> {
  /** Whether it serves tests of one dimension (the default), of several, or both. */
  readonly dimensions?: "one" | "several" | "any";
  create(context: SelectionContext, options: Options, tuned: Tuned): Selector;
}

/** One entry of the registry of exposure controls, each of which wraps any rule. */
export interface ControlDefinition<Options = unknown, Tuned = unknown> extends Tunable<Options, Tuned> {
  create(context: SelectionContext, options: Options, tuned: Tuned, rule: Selector): Selector;
}

/** Infers the type of a rule's options from their schema. */
export function defineRule<Options, Tuned = undefined>(rule: RuleDefinition<Options, Tuned>): RuleDefinition {
  return rule;
}

export function defineControl<Options, Tuned>(control: ControlDefinition<Options, Tuned>): ControlDefinition {
  return control;
}
