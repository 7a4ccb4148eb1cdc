import { afterAll, expect, test } from "vitest";
import { commands } from "../../../apps/cli/src/commands/registry.js";
import { codeSpans, pages, readPage } from "../pages.js";
import { ScratchFolder } from "../scratch-folder.js";

const folder = new ScratchFolder();
afterAll(() => folder.remove());

const names = commands.map(({ name }) => name);
const flagsIn = (text) => text.match(/--[a-z][a-z-]*/g) ?? [];
const help = new Map(names.map((name) => [name, folder.shell(`thetakit ${name} --help`)]));
const flagsOf = (name) =>
  flagsIn(
    help
      .get(name)
      .match(/^ {2}--\S+/gm)
      .join(" "),
  );

const { tokens } = readPage("docs/commands.md");

function section(title) {
  const isTitle = ({ type, depth }) => type === "heading" && depth === 2;
  const start = tokens.findIndex((token) => isTitle(token) && token.text === title);
  if (start < 0) throw new Error(`docs/commands.md has no section "${title}"`);
  const end = tokens.findIndex((token, k) => k > start && isTitle(token));
  return tokens.slice(start + 1, end < 0 ? undefined : end);
}

const BANK = "--bank examples/battery/bank.csv --population examples/battery/population.yaml";
const COHORT = `${BANK} --responses examples/battery/responses.csv`;

test.each([
  ["demo", "--examinees 100 --no-report", (json) => [json, json.groups[0]]],
  ["bank", "examples/battery/bank.csv", (json) => [json, json.items[0]]],
  ["score", `${COHORT} --phase initial`, (json) => json],
  ["simulate", `${BANK} --length NUM=5,VERB=5,SPACE=5 --cut 0 --examinees 50`, (json) => json.results],
  ["simulate", "examples/blueprint/study.yaml --examinees 2", (json) => [json, ...json.results]],
  ["plan", `${BANK} --initial-length 5 --max-items 8 --examinees 200`, (json) => [json]],
  ["verify", COHORT, (json) => json],
  ["fit", COHORT, (json) => [json]],
  ["reproduce", "segall --examinees 50", (json) => [json]],
  ["reproduce", "cheng-liou --examinees 50", (json) => [json]],
])("the page names the JSON fields of %s %s", (name, args, recordsOf) => {
  const fields = recordsOf(JSON.parse(folder.shell(`thetakit ${name} ${args} --json`))).flatMap(Object.keys);
  const named = codeSpans(section(name)).flatMap((field) => [field, `${field}Se`]);
  expect(fields.length).toBeGreaterThan(0);
  expect(fields.filter((field) => !named.includes(field))).toEqual([]);
});

test.each(pages.filter(({ path }) => path.startsWith("docs")))("$path names only real flags", (page) => {
  const unknown = codeSpans(page.tokens).flatMap((text) => {
    const [first] = text.replace(/^thetakit /, "").split(" ");
    if (!names.includes(first) && !/^--[a-z]/.test(first)) return [];
    const known = ["--help", "--version", ...(names.includes(first) ? [first] : names).flatMap(flagsOf)];
    return flagsIn(text).filter((flag) => !known.includes(flag));
  });
  expect(unknown).toEqual([]);
});
