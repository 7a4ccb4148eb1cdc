// Builds every library in packages/. The apps have their own configurations.
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type RolldownOptions } from "rolldown";
import { compilerFor, declarations } from "./tools/packaging/declarations.js";

const tsconfig = resolve("tsconfig.base.json");
const compiler = compilerFor(tsconfig);

function library(folder: string): RolldownOptions {
  const manifest: { exports: Record<string, { default: string }> } = JSON.parse(
    readFileSync(resolve(folder, "package.json"), "utf8"),
  );
  const source = resolve(folder, "src");
  const input = Object.values(manifest.exports).map((entry) =>
    resolve(source, `${basename(entry.default, ".js")}.ts`),
  );
  return {
    input,
    platform: "neutral",
    tsconfig,
    // Every import that is not a path.
    external: /^(@|[\w-]+($|\/|:\w))/,
    checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
    plugins: [declarations(compiler, source, input)],
    output: { dir: resolve(folder, "dist"), cleanDir: true },
  };
}

export default defineConfig(
  readdirSync("packages")
    .filter((name) => !name.startsWith("."))
    .map((name) => library(resolve("packages", name))),
);
