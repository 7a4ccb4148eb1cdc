// Follows CONTRIBUTING's recipes in a copy of the source: each saves one file and adds one registry entry.
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TSC } from "../../test/tsc.js";
import { ROOT, readPage } from "../pages.js";
import { ScratchFolder } from "../scratch-folder.js";

const folder = new ScratchFolder();
afterAll(() => folder.remove());

const { tokens } = readPage("CONTRIBUTING.md");
const recipes = tokens.flatMap(({ type, text }, at) => {
  const found =
    type === "paragraph" && /Save it as\s`(.+?)`, and\s(?:add|put)\s`(\w+)`\s[\w\s]+`(\w+)`/.exec(text);
  if (!found) return [];
  const [code, commands] = tokens.slice(at).flatMap((token) => (token.type === "code" ? [token.text] : []));
  return [{ file: found[1], name: found[2], list: found[3], code, commands }];
});
const tool = (name, args) =>
  folder.shell(`cd source && "${join(ROOT, "node_modules/.bin", name)}" ${args} >&2`);
const read = (name) => readFileSync(join(folder.path, name), "utf8");

function copySource() {
  const copy = (path) =>
    cpSync(join(ROOT, path), join(folder.path, "source", path), {
      recursive: true,
      filter: (from) => !["node_modules", "dist"].includes(basename(from)),
    });
  for (const path of [
    "packages",
    "apps/cli",
    "tools",
    "package.json",
    "tsconfig.base.json",
    "vitest.config.ts",
  ])
    copy(path);
  for (const owner of [
    "",
    "apps/cli",
    ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`),
  ]) {
    const modules = join(owner, "node_modules");
    if (existsSync(join(ROOT, modules)))
      symlinkSync(join(ROOT, modules), join(folder.path, "source", modules));
  }
}

beforeAll(() => {
  copySource();
  for (const { file, name, list, code } of recipes) {
    const registry = join("source", dirname(file), "registry.ts");
    // An operation is loaded on demand, by the line in its first comment.
    const line = /^\/\/ (entry.*)/.exec(code)?.[1];
    const entered = read(registry).replace(
      new RegExp(`const ${list}: .+? = \\[`),
      `$&${line ?? `${name}, `}`,
    );
    folder.write(join("source", file), code);
    folder.write(
      registry,
      line ? entered : `import { ${name} } from "./${basename(file, ".ts")}.js";\n${entered}`,
    );
  }
  folder.shell(`cd source/apps/cli && "${join(ROOT, "node_modules/.bin/rolldown")}" --config`);
  folder.write(
    "bin/thetakit",
    `#!/bin/sh\nexec "${process.execPath}" "${folder.path}/source/apps/cli/dist/main.js" "$@"\n`,
  );
});

test("the recipes have no type errors, and pass the contract tests", () => {
  expect(recipes.map(({ list }) => list)).toEqual(["rules", "itemModels", "bankFormats", "operations"]);
  const files = recipes.flatMap(({ file }) => [file, join(dirname(file), "registry.ts")]);
  folder.write(
    "source/tsconfig.json",
    JSON.stringify({ extends: "./tsconfig.base.json", files, include: [] }),
  );
  folder.shell(`"${TSC}" --project source --noEmit >&2`);
  tool(
    "vitest",
    `run --project=unit --maxWorkers=1 models.test rule-contract -t "BINOMIAL|easier" --reporter=json --outputFile=run.json`,
  );
  const passed = JSON.parse(read("source/run.json")).testResults.map(({ assertionResults }) =>
    assertionResults.some(({ status }) => status === "passed"),
  );
  expect(passed).toEqual([true, true]);
});

test.each(recipes)("the commands for $name run", ({ commands }) => {
  const script = commands.replace(/^npm test.*\n/m, "").replaceAll("npm start --", "thetakit");
  expect(folder.shell(script)).toMatch(/easier|mfi|acme|precision/);
});

test("the new model is read, written, frozen, loaded and scored", () => {
  const json = (command) => JSON.parse(folder.shell(`thetakit ${command} --json`));
  folder.write("mixed.csv", "id,model,a,b,D\nn,BINOMIAL,1,0.5,1\nr,2PL,1,0,1");
  // It is the PCM with steps at b + ln(k/(4 − k)) (Wright and Masters, 1982).
  const steps = [1, 2, 3].map((k) => 0.5 + Math.log(k / (4 - k)));
  folder.write("twin.csv", `id,model,a,b,b1,b2,b3,D\nn,PCM,1,,${steps},1\nr,2PL,1,0,,,,1`);
  folder.write("answers.csv", "person,n,r\nAda,1,1\nBo,2,0\nCy,0,1");
  const { items } = json("bank mixed.csv");
  expect(items[0].model).toBe("BINOMIAL");
  folder.shell("thetakit bank mixed.csv --out written.csv");
  expect(json("bank written.csv").items).toEqual(items);
  folder.shell("thetakit build --bank written.csv --length 2 --out test.json --workers 1");
  expect(JSON.parse(read("test.json")).items).toEqual(items);

  const scores = (source) => json(`score ${source} --responses answers.csv`).map(({ theta }) => theta);
  const expected = scores("--bank twin.csv").map((theta) => expect.closeTo(theta, 6));
  expect(scores("--bank written.csv")).toEqual(expected);
  expect(scores("--test test.json")).toEqual(expected);
});

test("an operation gets its help, study file, JSON and report", () => {
  folder.write("one.csv", "id,a,b,D\nq,2,1,1");
  folder.write("one.yaml", "bank: one.csv\nability: 1");
  expect(folder.shell("thetakit --help; thetakit precision --help")).toMatch(
    /precision .*--ability <number>.*Examples:/s,
  );
  // At its difficulty, a 2PL item's information is a²/4 (Birnbaum, 1968).
  expect(JSON.parse(folder.shell("thetakit precision one.yaml --json"))).toEqual({ ability: 1, se: 1 });
  expect(folder.shell("thetakit precision one.yaml --report one.html")).toContain("standard error of 1.000");
  expect(read("one.html")).toMatch(/standard error of 1\.000.*says little about.*<dt>Ability<\/dt><dd>1</s);
});
