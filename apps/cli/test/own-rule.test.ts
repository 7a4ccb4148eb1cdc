import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const example = (name) => fileURLToPath(new URL(`../../../examples/own-rule/${name}`, import.meta.url));
const { run, write } = workspace({ "not-a-rule.mjs": "export default 42;" });
const simulate = (module, ...more) =>
  run([
    ...["simulate", "--bank", example("synthetic-bank.csv"), "--rule-module", module],
    ...["--rule", "flat-first,mfi", "--length", "8", "--examinees", "5000", "--json", ...more],
  ]);

test("a user's own rule gives the same bytes on one worker or two", () => {
  const [one, two] = ["1", "2"].map((workers) => simulate(example("flat-first.mjs"), "--workers", workers));
  expect([one.status, two.status]).toEqual([0, 0]);
  expect(two.stdout).toBe(one.stdout);
  const [own, mfi] = JSON.parse(one.stdout).results;
  expect(own).toMatchObject({ rule: "flat-first", meanLength: 8 });
  expect(own.overlap).toBeLessThan(mfi.overlap);
});

test("a module that holds no rule is refused", () => {
  const { status, stderr } = simulate("not-a-rule.mjs");
  expect(status).toBe(2);
  expect(stderr).toMatch(/not-a-rule\.mjs.*must be a rule/);
});

test("the module is an input, and is not overwritten", () => {
  expect(simulate("not-a-rule.mjs", "--out", "not-a-rule.mjs").stderr).toContain("this is an input");
});

test.each([
  ["one of three threads", "threadId === 1", "3", /a worker thread ended with code 0/],
  ["the main thread", "isMainThread", "1", /stopped before it had finished/],
])("a rule that calls process.exit in %s is an error", (_, where, workers, message) => {
  write(
    "quits.mjs",
    `import { isMainThread, threadId } from "node:worker_threads";
    export default { name: "quits", create: ({ candidates }) => ({
      select: (_, eligible) => (${where} ? process.exit(0) : candidates.find((item) => eligible.has(item))),
    }) };`,
  );
  const { status, stdout, stderr } = run([
    "simulate",
    "--bank",
    example("synthetic-bank.csv"),
    ..."--rule-module quits.mjs --rule quits --length 8".split(" "),
    "--examinees",
    "10000000",
    "--workers",
    workers,
  ]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: .*process\.exit\n$/);
});
