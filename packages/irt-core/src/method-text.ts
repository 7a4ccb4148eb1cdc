/** A method as a user writes it, `name:option=value:option=value`, before any registry has checked it. */
export interface MethodSpec {
  readonly text: string;
  readonly name: string;
  /** Each is a name and a value, if it is well written. */
  readonly options: readonly (readonly string[])[];
}

/** A selection rule, an exposure control, or both, as in `mfi+priority:max-exposure=0.2`. */
export type RuleSpec = readonly MethodSpec[];

export function splitMethod(text: string): MethodSpec {
  const [name, ...pairs] = text.split(":");
  return {
    text,
    name: name.trim(),
    options: pairs.map((pair) => pair.split("=").map((part) => part.trim())),
  };
}

export function splitRule(text: string): RuleSpec {
  return text.split("+").map(splitMethod);
}

export function ruleText(rule: RuleSpec): string {
  return rule.map(({ text }) => text).join("+");
}
