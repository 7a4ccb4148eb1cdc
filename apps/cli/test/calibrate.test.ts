import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const bankRows = Array.from({ length: 42 }, (_, k) => `q${k},1.5,${k < 40 ? (k - 15) / 10 : k - 40},1\n`);
const { run, json, path, write } = workspace({
  "bank.csv": `id,a,b,D\n${bankRows.join("")}`,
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
  const rows = Array.from(
    { length: 40 },
    (_, k) => `p${k},${k % 2},${Number(k % 4 > 0)},${Number(k % 8 > 2)}\n`,
  );
  write("few.csv", `person,q1,q2,q3\n${rows.join("")}`);
  const { status, stderr } = run("calibrate --responses few.csv --drop q4 --most-passes 2 --out none.csv");
  expect([status, existsSync(path("none.csv"))]).toEqual([2, false]);
  expect(stderr).toContain("did not converge");
  expect(stderr).toContain('--drop names "q4", which is not among the answers');
});

test("choices without their key are refused", () => {
  write("coded.csv", "person,q1,q2,q3\na,1,2,3\nb,2,4,1\n");
  expect(run("calibrate --responses coded.csv --model GRM").stderr).toMatch(/--lowest-score 1.*--key/);
});
