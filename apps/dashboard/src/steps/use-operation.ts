import type { Operation } from "@thetakit/operations";
import { use } from "react";
import { loadOperation } from "../tasks/operate.js";

const loading = new Map<string, Promise<Operation>>();

/** Suspends until the operation's code has loaded. */
export function useOperation(command: string): Operation {
  if (!loading.has(command)) loading.set(command, loadOperation(command));
  return use(loading.get(command) as Promise<Operation>);
}
