import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const example = (path) =>
  readFileSync(fileURLToPath(new URL(`../../../examples/${path}`, import.meta.url)), "utf8");
const bankRows = Array.from({ length: 42 }, (_, k) => `q${k},1.5,${k < 40 ? (k - 15) / 10 : k - 40},1\n`);
const { run, json, path, write } = workspace({
  "bank.csv": `id,a,b,D\n${bankRows.join("")}`,
  "choices.csv": example("exam/choices.csv"),
  "key.csv": example("exam/key.csv"),
});

test("a frozen test's pretest answers go in as they are, and only pretest items change", () => {
  run("build --bank bank.csv --length 10 --pretest q40,q41,new --pretest-count 2 --out test.json");
  run("simulate --test test.json --mean 0.5 --sd 1.1 --examinees 1500 --workers 1 --responses-out r.csv");
  const { items, groups } = json("calibrate --test test.json --responses r.csv --out next.csv");
  const fresh = items.filter(({ fixed }) => !fixed);
  expect(fresh.map(({ id }) => id).sort()).toEqual(["new", "q40", "q41"]);
  for (const [id, truth] of Object.entries({ q40: 0, q41: 1 })) {
    const { b, se } = fresh.find((item) => item.id === id);
    expect(Math.abs(b - truth)).toBeLessThan(3 * se.b);
  }
  expect(items[0]).toMatchObject({ id: "q0", a: 1.5, b: -1.5 });
  expect(Math.abs(groups[0].mean - 0.5)).toBeLessThan(3 * groups[0].se.mean);
  expect(json("bank next.csv").items.map(({ b, se }) => [b, se])).toEqual(items.map(({ b, se }) => [b, se]));
});

test("a run that does not converge writes no bank", () => {
  const { status, stderr } = run(
    "calibrate --responses choices.csv --key key.csv --most-passes 2 --out none.csv",
  );
  expect([status, existsSync(path("none.csv"))]).toEqual([2, false]);
  expect(stderr).toContain("did not converge");
});

test("choices without their key are refused", () => {
  write("coded.csv", "person,q1,q2,q3\na,1,2,3\nb,2,4,1\n");
  expect(run("calibrate --responses coded.csv --model GRM").stderr).toMatch(/--lowest-score 1.*--key/);
});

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
