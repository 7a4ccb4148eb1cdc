import { defaultRange, isFarScale } from "@thetakit/estimation/internal";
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

/** In version 1, the default range was [−4, 4] under any prior with a mean within ±10. */
function rangeOfVersion1({ range, prior }: Record<string, unknown>): { range?: number[] } {
  const { mean, sd } = Object(prior);
  if (range !== undefined || typeof mean !== "number" || typeof sd !== "number") return {};
  return isFarScale({ mean, sd }) || `${defaultRange({ mean, sd })}` === "-4,4" ? {} : { range: [-4, 4] };
}

/** Whatever is malformed stays so, for `parseDesign` to refuse. */
function designOfVersion1(design: unknown): unknown {
  const { rule, subtests } = Object(design);
  if (Array.isArray(subtests)) return { ...Object(design), subtests: subtests.map(designOfVersion1) };
  if (typeof design !== "object" || design === null || Array.isArray(design)) return design;
  return {
    ...design,
    ...rangeOfVersion1({ ...design }),
    ...(typeof rule === "string" && { rule: ruleOfVersion1(rule) }),
  };
}

/** The design of a saved test or plan, stating any default that has changed since its version. */
export function savedDesign(file: { readonly version: number; readonly design: DesignInput }): DesignInput {
  return file.version === 1 ? (designOfVersion1(file.design) as DesignInput) : file.design;
}
