import type { Plan } from "@thetakit/engine";
import type { Highlight } from "../content.js";
import { count, decimal, people, percent } from "../text/numbers.js";

/** The size of overstatement that a summary quotes, in SDs. */
const QUOTED_OVERSTATEMENT = 1.5;

function quotedWorstCase({ worstCase }: Plan): Plan["worstCase"][number] | undefined {
  return worstCase.findLast(({ overstatement }) => overstatement <= QUOTED_OVERSTATEMENT);
}

export function planFinding(plan: Plan): string {
  const { falsePasses, falseAlarm, hitRate, authenticItems, checkedOn } = plan;
  const worst = quotedWorstCase(plan);
  const honest = `${percent(falseAlarm, 1)} of ${checkedOn > 0 ? "real" : "simulated"} honest people`;
  const items = `and an honest person answers ${decimal(authenticItems, 1)} proctored items on average`;
  if (falsePasses)
    return `In simulation this plan cuts false passes from ${count(falsePasses.before)} to ${count(falsePasses.after)} in 1,000 candidates, ${items}. Retests go to ${honest} who deserve to pass.`;
  const catches = worst
    ? `confirms ${percent(worst.confirmed, 1)} of scores that are ${worst.overstatement} SD too high, against the best way of cheating that was found`
    : `asks ${percent(hitRate)} of people who had help to retest`;
  return `In simulation this plan ${catches}, ${items}. It asks ${honest} to retest.`;
}

/** Who stands behind the figures. */
export function planBasis({ examinees, checkedOn }: Plan): string {
  const simulated = `${people(examinees, "simulated honest")} and as many who had help, none of whom took part in tuning the plan`;
  return checkedOn > 0
    ? `False alarms are from a pilot of ${people(checkedOn, "real")}, each judged by cuts that the others set. Other figures are from ${simulated}. ± is one standard error.`
    : `The rates are from ${simulated}: no real people stand behind them. ± is one standard error.`;
}

/** Whether the plan met what it was asked for. */
export function planTargets({ met, targets, overall }: Plan): string {
  const where = overall ? "overall" : "in every band of initial scores";
  return `${met ? "Met" : "Not met"}: a hit rate of at least ${percent(targets.hitRate, 1)}, with false alarms of at most ${percent(targets.falseAlarm, 1)} ${where}.`;
}

export function hitRateHighlight({ hitRate, hitRateSe, targets }: Plan): Highlight {
  return {
    label: "Hit rate",
    value: percent(hitRate, 1),
    detail: `±${percent(hitRateSe, 1)}; target ${percent(targets.hitRate)}`,
  };
}

export function itemsHighlight({ authenticItems, authenticItemsSe, maxItems }: Plan): Highlight {
  return {
    label: "Items, if honest",
    value: decimal(authenticItems, 1),
    detail: `±${decimal(authenticItemsSe, 2)}; at most ${maxItems}`,
  };
}

export function planHighlights(plan: Plan): Highlight[] {
  const { bands, exposure, checkedOn } = plan;
  const worst = quotedWorstCase(plan);
  const [most] = exposure;
  return [
    worst
      ? {
          label: `Confirmed at worst, ${worst.overstatement} SD too high`,
          value: percent(worst.confirmed, 1),
          detail: `±${percent(worst.confirmedSe, 1)}; hit rate on ordinary help ${percent(plan.hitRate, 1)}`,
        }
      : hitRateHighlight(plan),
    {
      label: checkedOn > 0 ? "False alarms, real" : "False alarms, simulated",
      value: percent(plan.falseAlarm, 1),
      detail: `±${percent(plan.falseAlarmSe, 1)}; ${percent(Math.max(...bands.map(({ falseAlarm }) => falseAlarm ?? 0)), 1)} in the worst band`,
    },
    itemsHighlight(plan),
    ...(most
      ? [
          {
            label: "Highest item exposure",
            value: percent(Math.max(most.authentic, most.enhanced)),
            detail: `±${percent(most.se, 1)}; ${count(exposure.length)} items in use`,
          },
        ]
      : []),
  ];
}
