import {
  findNamed,
  InputError,
  type RuleSpec,
  ruleText,
  splitMethod,
  splitRule,
} from "@thetakit/irt-core/internal";
import { exposureControls } from "./exposure/registry.js";
import { type ParsedMethod, parseMethod } from "./method-spec.js";
import type { ControlDefinition, RuleDefinition } from "./rule.js";
import { rules } from "./rules/registry.js";
import type { SelectionContext, Selector } from "./selector.js";

export interface ParsedRule {
  readonly rule: ParsedMethod<RuleDefinition>;
  readonly control?: ParsedMethod<ControlDefinition>;
}

/** What `tune` returned, for the rule and for its exposure control. */
export interface TunedParameters {
  readonly rule?: unknown;
  readonly control?: unknown;
}

/** Reads `RULE` or `RULE+CONTROL`, each with its options. A control alone applies to `mfi`. */
export function parseRule(rule: string | RuleSpec, ownRules: readonly RuleDefinition[] = []): ParsedRule {
  const spec = typeof rule === "string" ? splitRule(rule) : rule;
  const isControl = findNamed(exposureControls, spec[0].name) !== undefined;
  const parts = isControl ? [splitMethod("mfi"), ...spec] : spec;
  if (parts.length > 2)
    throw new InputError(`rule "${ruleText(spec)}": write one rule, then at most one exposure control`);
  return {
    rule: parseMethod(parts[0], [...ownRules, ...rules], "rule"),
    control: parts.length > 1 ? parseMethod(parts[1], exposureControls, "exposure control") : undefined,
  };
}

/** @throws InputError unless each method that needs tuning has parameters that fit its schema and this bank. */
export function checkTuned(context: SelectionContext, parsed: ParsedRule, tuned: TunedParameters = {}): void {
  for (const part of ["rule", "control"] as const) {
    const { definition, options } = parsed[part] ?? {};
    if (!definition?.tune) continue;
    const remedy = "use `thetakit build`, or buildDesigns from @thetakit/sim";
    if (tuned[part] === undefined) throw new InputError(`${definition.name} must be tuned first: ${remedy}`);
    const [issue] = definition.tuned?.(context, options).safeParse(tuned[part]).error?.issues ?? [];
    if (issue)
      throw new InputError(
        `${["tuned", part, ...issue.path].join(".")}: ${issue.message}; to tune ${definition.name} again, ${remedy}`,
      );
  }
}

export function createSelector(
  context: SelectionContext,
  { rule, control }: ParsedRule,
  tuned: TunedParameters = {},
): Selector {
  const selector = rule.definition.create(context, rule.options, tuned.rule);
  return control ? control.definition.create(context, control.options, tuned.control, selector) : selector;
}
