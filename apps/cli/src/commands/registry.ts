import { entry, type OperationEntry, operations } from "@thetakit/operations";

/** The operations, and the commands that only this program can carry out. */
export const commands: readonly OperationEntry[] = [
  ...operations,
  entry("serve", "Give a frozen test and its verification over HTTP", () => import("./serve.js")),
  entry("dashboard", "Serve the dashboard to a browser on this machine", () => import("./dashboard.js")),
  entry("run", "Run the results of a workspace that the dashboard saved", () => import("./run.js")),
];
