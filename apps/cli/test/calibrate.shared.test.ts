import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

const example = (path) => readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
const { run, json, write } = workspace({
  "choices.csv": example("exam/choices.csv"),
  "key.csv": example("exam/key.csv"),
});

test.runIf(HAS_SHARED)(
  "one command takes the credential exam from choices to a bank that simulate takes",
  () => {
    const [choices, key] = ["choices", "key"].map((name) => `${SHARED}/data/credential/${name}.csv`);
    const { dropped } = json(["calibrate", "--responses", choices, "--key", key, "--out", "bank.csv"]);
    // mirt gives these negative slopes among the people whom the testing company did not flag.
    expect(dropped.map(({ id }) => id)).toEqual(expect.arrayContaining(["i015", "i021", "i159"]));
    expect(run("simulate --bank bank.csv --length 20 --examinees 100").status).toBe(0);
  },
);

test("a battery's bank and population go straight to other commands, and a miskeyed item is named", () => {
  const ids = example("exam/key.csv")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(",")[0]);
  write("subtests.csv", `id,dimension\n${ids.map((id, k) => `${id},${k % 2 ? "VERB" : "NUM"}\n`).join("")}`);
  const { dropped, population } = json(
    "calibrate --responses choices.csv --key key.csv --attributes subtests.csv --out battery.csv --population-out people.json",
  );
  expect(dropped).toContainEqual(expect.objectContaining({ id: "Q030", likelyKey: expect.any(String) }));
  // The exam measures one ability.
  expect(population.covariance[0][1]).toBeGreaterThan(0.95);
  const { status } = run(
    "simulate --bank battery.csv --population people.json --length NUM=2,VERB=2 --examinees 20 --workers 1",
  );
  expect(status).toBe(0);
});
