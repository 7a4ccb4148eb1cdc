import { join } from "node:path";
import { blueprintSchema, populationSchema } from "@thetakit/engine/internal";
import { readDocument } from "@thetakit/formats";
import { studyFileSchema, studySettingsSchema } from "@thetakit/sim/internal";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { TSC } from "../../test/tsc.js";
import { pages, ROOT, samplesIn } from "../pages.js";
import { ScratchFolder } from "../scratch-folder.js";

const pagesWith = (...languages) => pages.filter((page) => samplesIn(page, ...languages).length > 0);

test.each(pages)("$path has no block that would escape these checks", ({ samples }) => {
  const known = ["sh", "ts", "js", "yaml", "text", "csv", "json", "r"];
  expect(samples.filter(({ language }) => !known.includes(language))).toEqual([]);
});

test.each(pagesWith("sh"))("the commands of $path run in order", (page) => {
  const folder = new ScratchFolder();
  onTestFinished(() => folder.remove());
  for (const { code } of samplesIn(page, "sh")) expect(() => folder.shell(code)).not.toThrow();
});

describe("code samples", () => {
  const folder = new ScratchFolder();
  afterAll(() => folder.remove());
  const modules = pages.flatMap((page) =>
    samplesIn(page, "ts", "js").map(({ language, code }, k) => {
      const name = `${page.path.replace(/\W/g, "-")}-${k + 1}.m${language}`;
      return { name, code, file: folder.write(name, code) };
    }),
  );

  test("have no type errors", () => {
    const files = modules.map(({ file }) => file);
    const typeRoots = [join(ROOT, "node_modules/@types")];
    const compilerOptions = { allowJs: true, checkJs: true, noEmit: true, typeRoots };
    folder.write(
      "tsconfig.json",
      JSON.stringify({ extends: join(ROOT, "tsconfig.base.json"), compilerOptions, files, include: [] }),
    );
    expect(files.length).toBeGreaterThan(0);
    folder.shell(`"${TSC}" >&2`);
  });

  test.each(modules)("$name runs, and prints what its comments say", async ({ code, file }) => {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.+)/g)].map(([, line]) => line);
    expect((await folder.module(file)).split("\n")).toEqual(expect.arrayContaining(promised));
  });
});

test.each(pagesWith("yaml"))("the YAML of $path is a study, a blueprint or a population", async (page) => {
  // Keys that name files are the command line's, and are tried by the studies in examples/.
  const study = studyFileSchema({ ...studySettingsSchema.shape, bank: studySettingsSchema.shape.dimension });
  for (const { code } of samplesIn(page, "yaml")) {
    const schema = /^dimensions:/m.test(code)
      ? populationSchema
      : /^constraints:/m.test(code)
        ? blueprintSchema
        : study;
    const file = { name: page.path, bytes: new TextEncoder().encode(code) };
    await expect(readDocument(file, schema)).resolves.toBeDefined();
  }
});
