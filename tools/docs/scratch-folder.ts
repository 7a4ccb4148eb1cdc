import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { bundled } from "../test/bundled-tests.js";
import { ROOT } from "./pages.js";

const MOST_MILLISECONDS = 500_000;

/** Where a reader would try a page: a folder with a copy of examples/, and the built `thetakit` on PATH. */
export class ScratchFolder {
  readonly path = mkdtempSync(join(tmpdir(), "thetakit-docs-"));

  constructor() {
    cpSync(join(ROOT, "examples"), join(this.path, "examples"), { recursive: true });
    // The libraries that samples import beside thetakit's own are among the command line's.
    symlinkSync(join(ROOT, "apps/cli/node_modules"), join(this.path, "node_modules"));
    mkdirSync(join(this.path, "bin"));
    const launcher = `#!/bin/sh\nexec "${process.execPath}" "${join(ROOT, "apps/cli/dist/main.js")}" "$@"\n`;
    writeFileSync(join(this.path, "bin/thetakit"), launcher, { mode: 0o755 });
  }

  /** Returns the file's path. */
  write(name: string, content: string): string {
    const file = join(this.path, name);
    writeFileSync(file, content);
    return file;
  }

  /** Runs a script to its first failure, which is thrown, and returns what it printed. */
  shell(script: string): string {
    const { status, stdout, stderr } = spawnSync("bash", ["-euxo", "pipefail", "-c", script], {
      cwd: this.path,
      env: { ...process.env, PATH: `${join(this.path, "bin")}${delimiter}${process.env.PATH}` },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      timeout: MOST_MILLISECONDS,
    });
    if (status !== 0) throw new Error(`exit code ${status}\n${stderr}`);
    return stdout;
  }

  /** Runs a module against the packages' source. */
  async module(file: string): Promise<string> {
    const bundle = this.write("bundle.mjs", await bundled(file, join(ROOT, "tsconfig.base.json")));
    return this.shell(`"${process.execPath}" "${bundle}"`);
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }
}
