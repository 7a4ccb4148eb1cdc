import type { Operation } from "../operation.js";

export interface OperationEntry {
  readonly name: string;
  readonly summary: string;
  /** Loading only the one that runs keeps start-up short. */
  load(): Promise<{ default: Operation }>;
}

export function entry(name: string, summary: string, load: OperationEntry["load"]): OperationEntry {
  return { name, summary, load };
}

export const operations: readonly OperationEntry[] = [
  entry("demo", "Compare rules and verify a cohort, on built-in data", () => import("./demo.js")),
  entry("calibrate", "Estimate item parameters from people's answers", () => import("./calibrate.js")),
  entry("bank", "Check, summarise and convert an item bank", () => import("./bank.js")),
  entry("link", "Put a bank on the scale of an older one", () => import("./link.js")),
  entry("dif", "Find items that work differently between groups", () => import("./dif.js")),
  entry("score", "Score people's answers", () => import("./score.js")),
  entry("score-table", "Turn a fixed form's number right into scores", () => import("./score-table.js")),
  entry("simulate", "Compare item selection rules on the same people", () => import("./simulate.js")),
  entry("assemble", "Assemble fixed and parallel forms", () => import("./assemble.js")),
  entry("build", "Freeze a design with its bank, for live use", () => import("./build.js")),
  entry("monitor", "Find items that have become easier, quicker or harder", () => import("./monitor.js")),
  entry("withdraw", "Stop giving items of a frozen test", () => import("./withdraw.js")),
  entry("plan", "Find the shortest verification test that meets your rates", () => import("./plan.js")),
  entry("verify", "Weigh each person's evidence and, under a plan, decide", () => import("./verify.js")),
  entry("screen", "Find sittings that need a look, and say why", () => import("./screen.js")),
  entry("fit", "Estimate the population, gains and base rate from answers", () => import("./fit.js")),
  entry(
    "reproduce",
    "Run a paper's study, and print its figures beside ours",
    () => import("./reproduce.js"),
  ),
];
