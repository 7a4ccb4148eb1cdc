import type { Plan } from "@thetakit/engine";
import type { TextBlock } from "../content.js";
import { counted, decimal, percent } from "../text/numbers.js";
import { guaranteeText } from "./assumptions.js";
import { planBasis, planFinding, planTargets } from "./summary.js";
import * as tables from "./tables.js";

/** A plan for a terminal. Unlike its report, it names the most exposed items. */
export function planText(plan: Plan): TextBlock[] {
  const { minItems, maxItems, verifyAbove, verifyPassers, initialScores, reserved, withdrawn, seed } = plan;
  const invited = `${percent(initialScores.authentic.invited)} of honest people and ${percent(initialScores.enhanced.invited)} of those with help`;
  const whom = verifyPassers ? "who pass at the cut of" : "with an initial score of at least";
  const blocks = [
    planFinding(plan),
    guaranteeText(plan),
    tables.observedTable(plan),
    tables.passesTable(plan),
    tables.worstCaseTable(plan),
    tables.gainTable(plan),
    `${planTargets(plan)} Verification takes ${minItems < maxItems ? `${minItems} to ` : ""}${maxItems} items${plan.form ? " of a fixed form" : ""}.`,
    verifyAbove !== null && `It verifies people ${whom} ${decimal(verifyAbove, 2)}: ${invited}.`,
    reserved.length > 0 &&
      `Keep the ${counted(reserved.length, "reserved item")} out of the initial test; --bank-out writes the pools.`,
    withdrawn.length > 0 && `Withdrawn items: ${withdrawn.length}.`,
    tables.ratesTable(plan),
    tables.bandsTable(plan),
    tables.stressTable(plan),
    !plan.form && tables.exposureTable(plan),
    tables.comparisonTable(plan),
    `${planBasis(plan)} The plan's seed is ${seed}.`,
  ];
  return blocks.filter((block) => block !== false && block !== undefined);
}
