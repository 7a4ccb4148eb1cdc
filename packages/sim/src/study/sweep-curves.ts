import type { TestRun } from "@thetakit/engine";
import { splitRule } from "@thetakit/irt-core/internal";
import { evenExposure, evenOverlap, exposureControls } from "@thetakit/selection/internal";
import type { StudyFigures } from "../metrics/study-tally.js";

/** The tightest limit leaves this share of the way from even use to the rule's own figure. */
const TIGHTEST_SHARE = 0.03;
/** A rule whose own figure is within this factor of even use has no curve to trace. */
const NEARLY_EVEN = { overlap: 1.03, maxExposure: 1.2 };

export interface Curve {
  readonly name: string;
  /** The rule with no limit. */
  readonly open: string;
  /** What is limited, and the rule up to the limit's value. Absent if the user has set the limit. */
  readonly swept?: { readonly figure: "overlap" | "maxExposure"; readonly prefix: string };
}

/** `priced` is swept by its overlap, and any other rule by the cap of its control, by default Sympson-Hetter. */
export function curveOf(name: string): Curve {
  const [last] = splitRule(name.toLowerCase()).slice(-1);
  const method = last.name;
  const sets = (option: RegExp): boolean => last.options.some(([word]) => option.test(word));
  const sweeping = (figure: "overlap" | "maxExposure", prefix: string, open = `${prefix}1`): Curve => ({
    name,
    open,
    swept: { figure, prefix },
  });
  if (method === "priced")
    return sets(/^overlap/) ? { name, open: name } : sweeping("overlap", `${name}:overlap=`);
  if (exposureControls.some((control) => control.name === method))
    return sets(/^max-?exposure/) ? { name, open: name } : sweeping("maxExposure", `${name}:max-exposure=`);
  return sweeping("maxExposure", `${name}+sympson-hetter:max-exposure=`, name);
}

/** Up to `count` limits, crowded toward even use, where precision falls fastest. */
export function tighterRules({ swept }: Curve, open: StudyFigures, test: TestRun, count: number): string[] {
  if (!swept) return [];
  const { figure, prefix } = swept;
  const even = (figure === "overlap" ? evenOverlap : evenExposure)(test, open.meanLength);
  if (open[figure] <= NEARLY_EVEN[figure] * even) return [];
  const limits = Array.from({ length: count }, (_, k) =>
    Number((even + (open[figure] - even) * TIGHTEST_SHARE ** ((k + 1) / count)).toPrecision(3)),
  );
  return [...new Set(limits)].map((limit) => prefix + limit);
}
