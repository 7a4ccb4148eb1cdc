import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Message, publint } from "publint";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const LIBRARIES = readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`);
export const PUBLISHED = [...LIBRARIES, "apps/cli"];

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
}

/** Where `npm run tarballs` puts a package. */
export function tarballOf(folder: string): string {
  const { name, version } = manifestOf(folder);
  return join(ROOT, "dist", `${name.slice(1).replace("/", "-")}-${version}.tgz`);
}

/** What `publint --strict` fails on in a package's tarball. */
export async function publintErrors(folder: string): Promise<Message[]> {
  const tarball = new Uint8Array(readFileSync(tarballOf(folder))).buffer;
  return (await publint({ pack: { tarball }, strict: true, level: "error" })).messages;
}

/** Returns a command's stdout, or throws all that it wrote. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: "utf8" });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** An empty folder outside the checkout, removed after the tests. */
export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "thetakit-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Our packages come from their tarballs, and only when something asks for them. */
export function installInto(folder: string, dependencies: Record<string, string>): void {
  const overrides = Object.fromEntries(
    PUBLISHED.map((each) => [manifestOf(each).name, `file:${tarballOf(each)}`]),
  );
  const wanted = Object.entries(dependencies).map(([name, version]) => [name, overrides[name] ?? version]);
  const manifest = { type: "module", dependencies: Object.fromEntries(wanted), overrides };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  run(folder, "npm", "install", "--prefer-offline", "--no-audit");
}
