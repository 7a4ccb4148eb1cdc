import type { AnswerFollower } from "@thetakit/estimation";
import type { Answers, ItemBank } from "@thetakit/irt-core";
import { parseDesign, type TestDesign } from "../design.js";
import { contentOf } from "../run/test-items.js";
import { testScoring } from "../run/test-scoring.js";
import { StopRule } from "../stopping/stop-rule.js";
import type { PlanRules } from "./plan.js";

/** Whether a test's own stopping rule passes these answers. It can do so at a score a little below the cut. */
function passedByRule(bank: ItemBank, design: TestDesign): (answers: Answers) => boolean {
  const { candidates } = contentOf(bank, design).content;
  const { ability, settings } = testScoring(bank, design, candidates);
  const followers: AnswerFollower[] = [ability];
  const follow = <Follower extends AnswerFollower>(follower: Follower): Follower => {
    followers.push(follower);
    return follower;
  };
  const rule = new StopRule({ bank, candidates, length: design.length, settings, follow }, design);
  return ({ items, responses, length }) => {
    for (const follower of followers) {
      follower.reset();
      for (let k = 0; k < length; k++) follower.add(items[k], responses[k]);
    }
    return rule.check(ability) === "classified" && rule.classification === "pass";
  };
}

/** Whom a plan verifies: those who reach `verifyAbove` and, unless that is above the test's cut, all who pass. */
export function invitation(bank: ItemBank, plan: PlanRules): (answers: Answers, score: number) => boolean {
  const { verifyAbove, initialScore } = plan;
  if (verifyAbove === null) return () => true;
  const design = parseDesign(plan.design);
  const passes =
    initialScore !== "eap" &&
    design.kind !== "battery" &&
    design.classify &&
    verifyAbove <= (design.cut ?? -Infinity)
      ? passedByRule(bank, design)
      : undefined;
  return (answers, score) => score >= verifyAbove || passes?.(answers) === true;
}
