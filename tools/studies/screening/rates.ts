// False alarms and power of `screen`, for docs/screening.md: node --import=tsx tools/studies/screening/rates.ts [PEOPLE]
import type { Random } from "@thetakit/irt-core";
import {
  ADAPTIVE,
  FIXED,
  flaggedShare,
  guessRapidly,
  type Scenario,
  screenSimulated,
  speedUp,
  type Trial,
} from "./cohorts.js";

const total = Number(process.argv[2] ?? 10_000);
const IRREGULAR = 0.02;

function inAFew(change: (...args: Parameters<Required<Scenario>["alter"]>) => void): Scenario {
  return {
    alter(sitting, random): boolean {
      if (random.uniform() >= IRREGULAR) return false;
      change(sitting, random);
      return true;
    },
  };
}

/** Adds to each honest person's speed, whose SD was 0.2. */
function withSpeeds(draw: (random: Random) => number): Scenario {
  return {
    alter(sitting, random): boolean {
      speedUp(sitting, draw(random));
      return false;
    },
  };
}

const exponential = (random: Random): number => -Math.log(1 - random.uniform());

const scenarios: Record<string, Scenario> = {
  Honest: {},
  "Honest, with a list": { isListed: true },
  "Honest, with a list and no times": { isListed: true, isUntimed: true },
  "Honest, in cohorts of 100": { isListed: true, people: 100 },
  "Honest, in cohorts of 30": { isListed: true, people: 30 },
  "Honest, t(4) speeds": withSpeeds(
    (random) => (0.3 * random.normal()) / Math.sqrt((exponential(random) + exponential(random)) / 2),
  ),
  "Honest, skewed speeds": withSpeeds((random) => 0.3 * exponential(random)),
  "Honest, a fifth much faster": withSpeeds((random) => (random.uniform() < 0.2 ? 0.5 : 0)),
  "2% take 40% of the time": inAFew((sitting) => speedUp(sitting, -Math.log(0.4))),
  "2% guess rapidly on the last 30%": inAFew((sitting, random) => guessRapidly(sitting, 0.3, random)),
  "2% guess on the last 30%, at their usual pace": inAFew((sitting, random) =>
    guessRapidly({ ...sitting, seconds: sitting.seconds.slice() }, 0.3, random),
  ),
  "2% copy half the common items": { copiers: IRREGULAR },
  "2% know a third, listed": { leakShare: IRREGULAR, isListed: true },
  "2% know a third, listed, no times": { leakShare: IRREGULAR, isListed: true, isUntimed: true },
  "2% know a third, not listed": { leakShare: IRREGULAR },
  "20% know a third, listed": { leakShare: 0.2, isListed: true },
};

function cell(trials: readonly Trial[], isPlanted: boolean): string {
  const { share, people } = flaggedShare(trials, isPlanted);
  const se = Math.sqrt((share * (1 - share)) / people);
  return people > 0 ? `${(100 * share).toFixed(2)}% ±${(100 * se).toFixed(2)}` : "";
}

console.log("| Cohort | Fixed: honest | planted | Adaptive: honest | planted |\n|---|--:|--:|--:|--:|");
for (const [name, scenario] of Object.entries(scenarios)) {
  const cells = [name];
  for (const design of [FIXED, ADAPTIVE]) {
    const trials: Trial[] = [];
    for (let seed = 1; seed <= total / (scenario.people ?? 1000); seed++)
      trials.push(await screenSimulated(design, scenario, seed));
    cells.push(cell(trials, false), cell(trials, true));
  }
  console.log(`| ${cells.join(" | ")} |`);
}
