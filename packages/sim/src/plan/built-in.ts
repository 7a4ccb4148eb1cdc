import { type FrozenTest, freezeTest, type Plan, parsePlan, testHash } from "@thetakit/engine";
import stored from "../data/built-in-plan.json";
import { planStandIn } from "./stand-ins.js";

/**
 * The full stand-in battery as a frozen test, with the plan that the defaults give it. The plan is stored, since
 * making it takes half a minute: `thetakit plan --stand-in full --out packages/sim/src/data/built-in-plan.json`.
 */
export function builtInTest(): { test: FrozenTest; plan: Plan } {
  const { bank, population } = planStandIn("full");
  const plan = parsePlan(stored);
  const test = freezeTest(bank, plan.design, { seed: plan.seed, population });
  return { test, plan: { ...plan, testHash: testHash(test) } };
}
