import { compositeSd, type Guarantee } from "@thetakit/detection/internal";
import type { PlanRules } from "@thetakit/engine";
import { InputError, mention } from "@thetakit/irt-core";
import { membersOf, tenths } from "./bands.js";
import { rate } from "./figures.js";
import type { Simulator } from "./simulator.js";

/** Other margins are tried in steps of about this many of the composite's SDs, up to `WIDEST`. */
const STEP = 0.05;
const WIDEST = 4;

/** The share of honest people who do not win the bet, in the band of initial scores where it is highest. */
async function unproven(simulator: Simulator, rules: PlanRules, count: number): Promise<number> {
  const always = new Array<number>(rules.maxItems + 1).fill(Number.MAX_VALUE);
  const bounds = [{ from: null, to: null, lower: always, upper: always }];
  const request = { sample: "margin", group: "authentic" } as const;
  const { scores, retests } = await simulator.group({ ...rules, bounds }, request, count);
  const bands = rules.overall ? [{ from: null, to: null }] : tenths(scores, rules.verifyAbove);
  return Math.max(...membersOf(bands, scores).map((people) => rate(retests, people)[0]));
}

/**
 * A guarantee sends to retest whoever does not win its bet, so it can break the false-alarm limit by itself.
 * @throws InputError if it does, naming the narrowest margin that would not.
 */
export async function checkMargin(
  simulator: Simulator,
  rules: PlanRules,
  guarantee: Guarantee,
  count: number,
): Promise<void> {
  const { margin, risk } = guarantee;
  const limit = rules.targets.falseAlarm;
  const at = (other: number): Promise<number> =>
    unproven(simulator, { ...rules, guarantee: { ...guarantee, margin: other } }, count);
  const found = await at(margin);
  if (found <= limit) return;
  const sd = compositeSd(rules.population);
  const step = Number((STEP * sd).toPrecision(1));
  const marginAt = (steps: number): number => Number((steps * step).toPrecision(6));
  const widest = Math.ceil((WIDEST * sd) / step);
  let [fails, holds] = [Math.floor(margin / step), widest + 1];
  while (holds - fails > 1) {
    const middle = Math.floor((fails + holds) / 2);
    simulator.expect(count);
    if ((await at(marginAt(middle))) <= limit) holds = middle;
    else fails = middle;
  }
  const nearest =
    holds > widest
      ? `It can prove no margin up to ${marginAt(widest)}`
      : `The nearest that it can prove is ${mention("margin")} ${marginAt(holds)}`;
  throw new InputError(
    `the verification pool cannot prove a margin of ${margin} at a risk of ${risk}: ${(100 * found).toFixed(1)}% of honest people${rules.overall ? "" : " in one tenth of initial scores"} would be sent to retest, and the limit is ${limit}. ${nearest}. A higher ${mention("risk")}, ${mention("maxItems")} or ${mention("falseAlarm")}, or sharper items, would allow a narrower one`,
  );
}
