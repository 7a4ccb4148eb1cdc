import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { TSC } from "../../test/tsc.js";
import {
  emptyFolder,
  installInto,
  LIBRARIES,
  manifestOf,
  publintErrors,
  ROOT,
  run,
  tarballOf,
} from "./project.js";

const STRICT = "--strict --module nodenext --target es2022 --skipDefaultLibCheck".split(" ");

/** What `attw --profile esm-only` fails on. */
async function attwProblems(source) {
  const { problems } = await checkPackage(createPackageFromTarballData(readFileSync(tarballOf(source))));
  return problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind));
}

function librariesIn(code) {
  const names = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
  return names
    .filter((name) => !isBuiltin(name) && !name.startsWith("."))
    .map((name) => name.match(/^(@[^/]+\/)?[^/]+/)[0]);
}

describe.each(LIBRARIES)("%s, installed alone", (source) => {
  const { name, dependencies = {}, devDependencies = {} } = manifestOf(source);
  const folder = emptyFolder();
  const installed = (file) => readFileSync(join(folder, "node_modules", name, file), "utf8");
  const compile = (...args) => run(folder, TSC, ...STRICT, ...args);
  beforeAll(() => installInto(folder, { [name]: "*" }));

  test("has its licence, and passes publint and attw", async () => {
    expect(installed("LICENSE")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
    expect(await publintErrors(source)).toEqual([]);
    expect(await attwProblems(source)).toEqual([]);
  });

  test("depends on exactly what its code and types import", () => {
    const imported = readdirSync(join(folder, "node_modules", name, "dist"), { recursive: true })
      .filter((file) => /\.[jt]s$/.test(file))
      .flatMap((file) => librariesIn(installed(`dist/${file}`)));
    const declared = Object.keys(dependencies).filter((library) => !library.startsWith("@types/"));
    expect(new Set(imported)).toEqual(new Set(declared));
  });

  test("loads, and all the types that it refers to resolve", () => {
    writeFileSync(
      join(folder, "whole.ts"),
      `export * from "${name}";\nexport * as all from "${name}/internal";`,
    );
    expect(compile("whole.ts")).toBe("");
    run(folder, "node", "whole.js");
  });

  test("its two entries share one copy of each export, as instanceof needs", () => {
    const script = `const [main, all] = [await import("${name}"), await import("${name}/internal")];
      console.log(JSON.stringify(Object.keys(main).filter((key) => main[key] !== all[key])));`;
    expect(JSON.parse(run(folder, "node", "--input-type=module", "--eval", script))).toEqual([]);
  });

  test("its README's sample compiles, and prints what its comments say", () => {
    const [, sample] = installed("README.md").match(/```ts\n(.*?)```/s);
    const wanted = librariesIn(sample);
    if (wanted.some((each) => each !== name))
      installInto(folder, Object.fromEntries(wanted.map((each) => [each, devDependencies[each]])));
    writeFileSync(join(folder, "sample.ts"), sample);
    // linkedom's own types do not pass the check.
    expect(compile("sample.ts", "--skipLibCheck", String(sample.includes("linkedom")))).toBe("");
    const promised = [...sample.matchAll(/\); \/\/ (.*)/g)].map(([, line]) => line);
    expect(run(folder, "node", "sample.js").trim().split("\n")).toEqual(promised);
  });
});
