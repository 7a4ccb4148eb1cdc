import { entry, type OperationEntry, operations } from "@thetakit/operations";
import type { Command } from "commander";

/** The operations, and two commands that only this program can carry out. */
export const commands: readonly OperationEntry[] = [
  ...operations,
  entry("serve", "Give a frozen test and its verification over HTTP", () => import("./serve.js")),
  entry("dashboard", "Serve the dashboard to a browser on this machine", () => import("./dashboard.js")),
];

export const ownCommands: readonly {
  name: string;
  summary: string;
  load(): Promise<{ configure(command: Command): void }>;
}[] = [
  {
    name: "plan",
    summary: "Find the shortest verification test that meets your rates",
    load: () => import("./plan.js"),
  },
  {
    name: "verify",
    summary: "Weigh each person's evidence and, under a plan, decide",
    load: () => import("./verify.js"),
  },
  {
    name: "fit",
    summary: "Estimate the population, gains and base rate from answers",
    load: () => import("./fit.js"),
  },
];
