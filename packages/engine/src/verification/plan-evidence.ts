import {
  AveragedEvidence,
  CompositeCurves,
  createEvidenceTracker,
  FloorBet,
  type PersonEvidence,
  ScoreEvidence,
} from "@thetakit/detection/internal";
import type { ItemBank } from "@thetakit/irt-core";
import { cutOf, type PlanRules } from "./plan.js";

/** What a plan holds against its bounds, and the bet behind its guarantee, if it gives one. */
export function planEvidence(bank: ItemBank, plan: PlanRules): { evidence: PersonEvidence; bet?: FloorBet } {
  const { population, method, scoreRegression, guarantee, overall } = plan;
  const ofPattern = (): PersonEvidence =>
    createEvidenceTracker(bank, population, { method, quick: Boolean(scoreRegression) });
  if (!scoreRegression) return { evidence: ofPattern() };
  const cut = cutOf(plan);
  const curves = new CompositeCurves(bank, population);
  const ofScore = new ScoreEvidence(curves, scoreRegression, cut);
  const bet = guarantee ? new FloorBet(curves, scoreRegression, guarantee, cut, plan.maxItems) : undefined;
  if (cut !== null) return { evidence: ofScore, bet };
  return { evidence: overall ? ofPattern() : new AveragedEvidence(bank, ofPattern(), ofScore), bet };
}
