import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export function beside(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export const THETAKIT = beside("../../apps/cli/dist/main.js");

const folder = mkdtempSync(join(tmpdir(), "thetakit-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

/** A path that lasts as long as this run. */
export function scratchFile(name: string, content?: string): string {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Linux can hold a program, with its compiler and collector threads, to one core. */
export function onCore(core: number | string, command: readonly string[]): string[] {
  return process.platform === "linux" ? ["taskset", "--cpu-list", String(core), ...command] : [...command];
}

export interface Finished {
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
  /** What it wrote to descriptor 3. */
  readonly report: string;
}

/** Runs a program to its end, and times it from launch. */
export function timeProgram([program, ...args]: readonly string[]): Finished {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr, report: output[3] ?? "" };
}

export function thetakit(...args: (string | number)[]): string[] {
  return [process.execPath, THETAKIT, ...args.map(String)];
}

export interface Usage extends Finished {
  /** Of all its threads, from launch. */
  readonly cpuSeconds: number;
  /** Peak resident memory. */
  readonly megabytes: number;
}

/** Runs a Node program to its end on one core, or on those listed. */
export function measureProgram([node, ...args]: readonly string[], cores = "0"): Usage {
  const finished = timeProgram(onCore(cores, [node, "--require", beside("usage.cjs"), ...args]));
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(finished.report);
  return { ...finished, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}
