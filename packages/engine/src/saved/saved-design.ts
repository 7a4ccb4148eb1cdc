import { ruleText, splitMethod, splitRule } from "@thetakit/irt-core/internal";
import type { DesignInput } from "../design-schema.js";

/** In version 1, `mei` with no option stood for the whole test's information. */
function ruleOfVersion1(rule: string): string {
  return ruleText(
    splitRule(rule).map((method) =>
      method.name.toLowerCase() === "mei" && method.options.length === 0
        ? splitMethod("mei:information=test")
        : method,
    ),
  );
}

/** Whatever is malformed stays so, for `parseDesign` to refuse. */
function designOfVersion1(design: unknown): unknown {
  const { rule, subtests } = Object(design);
  if (Array.isArray(subtests)) return { ...Object(design), subtests: subtests.map(designOfVersion1) };
  return typeof rule === "string" ? { ...Object(design), rule: ruleOfVersion1(rule) } : design;
}

/** The design of a saved test or plan, stating any default that has changed since its version. */
export function savedDesign(file: { readonly version: number; readonly design: DesignInput }): DesignInput {
  return file.version === 1 ? (designOfVersion1(file.design) as DesignInput) : file.design;
}
