import { plan, score, scoreTable, verify } from "./decide.js";
import { compare, forms, freeze, tryIt } from "./design.js";
import { bank, calibrate, dif, link } from "./items.js";
import { chengLiou, segall } from "./papers.js";
import type { Step } from "./step.js";
import { monitor, screen } from "./watch.js";

export interface Stage {
  readonly title: string;
  readonly steps: readonly Step[];
}

/** From people's answers to a verified test. */
export const PATH: readonly Stage[] = [
  { title: "Items", steps: [calibrate, bank, link, dif] },
  { title: "Design", steps: [compare, forms, freeze, tryIt] },
  { title: "Decide", steps: [score, scoreTable, plan, verify] },
  { title: "Watch", steps: [screen, monitor] },
];

export const PAPERS: Stage = { title: "Papers", steps: [segall, chengLiou] };

export const STEPS: readonly Step[] = [...PATH, PAPERS].flatMap(({ steps }) => steps);

export function stepNamed(name: string): Step | undefined {
  return STEPS.find((step) => step.name === name);
}
