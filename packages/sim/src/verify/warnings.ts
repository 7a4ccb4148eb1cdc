import { changeContradiction, cohortContradiction, UPPER_TAILS } from "@thetakit/detection/internal";
import { InitialTest, type Plan, type Weighing, withReserved } from "@thetakit/engine/internal";
import type { ItemBank } from "@thetakit/irt-core";
import { Mean } from "../metrics/mean.js";
import type { VerifiedChunk } from "./verify-job.js";

/** What output must say about a population's day-to-day change, if it was neither stated nor fitted. */
export function assumedChangeNote({
  population: { occasionSd, occasionSdAssumed },
}: Weighing): string | undefined {
  if (!occasionSdAssumed) return undefined;
  return `honest day-to-day change was assumed (occasionSd ${occasionSd}), not measured; ${occasionSd > 0 ? "state it in the population, or estimate it with fit" : "any real change will look like help"}`;
}

export function olderPlanNote({ initialScore }: Plan): string | undefined {
  if (initialScore !== "eap") return undefined;
  return "this plan is from the first release and decides as it did, but its evidence can be steered by how the home test is answered; planning again is advised";
}

/** What anyone who relies on a plan's decisions must know about the plan. */
export function planWarnings(plan: Plan): string[] {
  const { overall, met, advice } = plan;
  return [
    olderPlanNote(plan),
    overall && "this plan was made for overall rates (--overall), so the three safeguards do not apply",
    !met && `this plan missed a target: ${advice.map((text) => text.split(". ")[0]).join("; ")}`,
  ].filter((warning) => typeof warning === "string");
}

/** Holds the people who are verified against those for whom the plan was made, in constant memory. */
export class CohortCheck {
  private readonly planned: InitialTest;
  private readonly scores = new Mean();
  private readonly tails = UPPER_TAILS.map(() => new Mean());
  private people = 0;
  private otherLengths = 0;

  constructor(
    bank: ItemBank,
    private readonly plan: Plan,
  ) {
    this.planned = new InitialTest(withReserved(bank, plan.reserved), plan);
  }

  add({ rows, improvements }: VerifiedChunk): void {
    const { fewest, most } = this.planned;
    this.people += rows.length;
    for (const { initialScore, initialItems, decision } of rows) {
      if (initialScore !== null && decision !== null) this.scores.add(initialScore);
      if (initialItems < fewest || initialItems > most) this.otherLengths++;
    }
    for (const chances of improvements) for (const [k, tail] of this.tails.entries()) tail.add(chances[k]);
  }

  /** How the change between the occasions contradicts the plan, if it does. */
  contradiction(baseRate?: number): string | undefined {
    return changeContradiction(this.plan.initialScores, this.tails, baseRate);
  }

  warnings(baseRate?: number): string[] {
    const { scores, people, otherLengths } = this;
    const { fewest, most } = this.planned;
    const length = fewest === most ? most : `${fewest} to ${most}`;
    const cohort = { count: scores.count, mean: scores.value, sd: Math.sqrt(scores.variance) };
    return [
      otherLengths > 0 &&
        `the plan's initial test has ${length} items, but ${otherLengths} of ${people} people answered more or fewer, so its rates may not describe them`,
      cohortContradiction(this.plan.initialScores, cohort, baseRate),
    ].filter((warning) => typeof warning === "string");
  }
}
