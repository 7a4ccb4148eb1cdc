import { entry, type OperationEntry, operations } from "@thetakit/operations";

/** The operations, and two commands that only this program can carry out. */
export const commands: readonly OperationEntry[] = [
  ...operations,
  entry("serve", "Give a frozen test and its verification over HTTP", () => import("./serve.js")),
  entry("dashboard", "Serve the dashboard to a browser on this machine", () => import("./dashboard.js")),
];
