import type { RuleResult } from "@thetakit/sim";
import type { Highlight } from "../content.js";
import { decimal, percent, percentPlusMinus, plusMinus, Z_95 } from "../text/numbers.js";
import {
  BY_CHANCE,
  clearlyLowest,
  costOf,
  type Figure,
  isClearlyAbove,
  lowest,
  WORTHWHILE,
} from "./comparison.js";
import { isSweep, sweepFinding } from "./curves.js";
import { quotedRule, ruleLabel } from "./rule-label.js";
import { lengthsVary } from "./tables.js";

/** A squared error below this is rounding: the scores are those that they are compared with. */
const NO_ERROR = 1e-8;

function oneRuleFinding({ rule, mse, meanLength, overlap }: RuleResult): string {
  const items = Number.isInteger(meanLength) ? meanLength : `a mean of ${decimal(meanLength, 1)}`;
  return `With ${items} items, ${quotedRule(rule)} scores people with a typical error of ${decimal(Math.sqrt(mse), 2)}, and two people share ${percent(overlap)} of their items.`;
}

function lengthFinding(results: readonly RuleResult[]): string {
  const shortest = lowest(results, "meanLength");
  const longest = results.reduce((most, result) => (result.meanLength > most.meanLength ? result : most));
  const cost = ({ meanLength, mse }: RuleResult): string =>
    `${decimal(meanLength, 1)} items for a typical error of ${decimal(Math.sqrt(mse), 2)}`;
  return `The rule ${quotedRule(shortest.rule)} gives the shortest tests, averaging ${cost(shortest)}; ${quotedRule(longest.rule)} takes ${cost(longest)}.`;
}

/** Names the most precise rule, and the one that best trades precision for an overlap that is clearly lower. */
export function rulesFinding(results: readonly RuleResult[]): string {
  if (results.every(({ mse }) => mse < NO_ERROR))
    return "Every test gave people the score of all their answers, so there is no error to compare. Try a shorter test.";
  if (results.length === 1) return oneRuleFinding(results[0]);
  if (isSweep(results)) return sweepFinding(results);
  if (costOf(results) === "meanLength") return lengthFinding(results);
  const precise = lowest(results, "mse");
  const safer = results.filter(
    (result) =>
      isClearlyAbove(precise, result, "overlap") && result.overlap < (1 - WORTHWHILE) * precise.overlap,
  );
  if (safer.length === 0) {
    const standing = clearlyLowest(results, "mse")
      ? "gives the most precise scores"
      : "has the lowest error, by a gap that chance could explain";
    return `The rule ${quotedRule(precise.rule)} ${standing}, and no other does much better than its ${percent(precise.overlap)} overlap between tests.`;
  }
  // A per cent more error has to buy two per cent less overlap.
  const burden = ({ mse, overlap }: RuleResult): number =>
    (2 * mse) / precise.mse + overlap / precise.overlap;
  const choice = safer.reduce((best, result) => (burden(result) < burden(best) ? result : best));
  const places = choice.overlap < 0.1 ? 1 : 0;
  const cut = `cuts the overlap between tests from ${percent(precise.overlap, places)} to ${percent(choice.overlap, places)}`;
  const cost = percent(choice.mse / precise.mse - 1);
  if (!isClearlyAbove(choice, precise, "mse"))
    return `Against ${quotedRule(precise.rule)}, ${quotedRule(choice.rule)} ${cut}, with ${cost === "0%" ? "the same squared error" : `${cost} more squared error${BY_CHANCE}`}.`;
  if (choice.mse / precise.mse + choice.overlap / precise.overlap > 2) {
    return `The rule ${quotedRule(precise.rule)} has the lowest error, and less overlap comes dear: ${quotedRule(choice.rule)} ${cut}, but for about ${cost} more squared error.`;
  }
  return `Against ${quotedRule(precise.rule)}, the most precise rule here, ${quotedRule(choice.rule)} ${cut}, for about ${cost} more squared error.`;
}

/** What a pass/fail test gets right, under its most accurate rule. Nothing without a cut. */
export function passFailFinding(results: readonly RuleResult[]): string {
  const rated = results.flatMap(({ rule, meanLength, classification }) =>
    classification ? [{ rule, meanLength, ...classification }] : [],
  );
  const [best, next] = rated.sort((left, right) => right.accuracy - left.accuracy);
  if (!best) return "";
  const isClear = next && best.accuracy - next.accuracy > Z_95 * Math.hypot(best.accuracySe, next.accuracySe);
  const rival = next
    ? `; ${quotedRule(next.rule)} gets ${percent(next.accuracy, 1)} right with ${decimal(next.meanLength, 1)}${isClear ? "" : BY_CHANCE}`
    : "";
  return `The rule ${quotedRule(best.rule)} puts ${percentPlusMinus(best.accuracy, best.accuracySe)} of people on the right side of the cut, with ${decimal(best.meanLength, 1)} items on average${rival}.`;
}

export function rulesHighlights(results: readonly RuleResult[]): Highlight[] {
  const best = (
    figure: Figure,
    label: string,
    bestLabel: string,
    places: number,
    format = decimal,
  ): Highlight => {
    const result = lowest(results, figure);
    const [value, error] = plusMinus(result[figure], result[`${figure}Se`], places, format).split(" ");
    return results.length > 1
      ? {
          label: bestLabel,
          value,
          detail: [
            error,
            `by ${ruleLabel(result.rule)}`,
            !clearlyLowest(results, figure) && "within chance of another",
          ]
            .filter(Boolean)
            .join(", "),
        }
      : { label, value, detail: error };
  };
  return [
    best("mse", "Mean squared error", "Lowest squared error", 4),
    best("overlap", "Overlap", "Lowest overlap", 1, percent),
    best("maxExposure", "Highest exposure", "Lowest peak exposure", 1, percent),
    lengthsVary(results)
      ? best("meanLength", "Mean items", "Fewest items", 2)
      : { label: "Test length", value: decimal(results[0].meanLength, 0), detail: "items for everyone" },
  ];
}
