import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const fixture = (name) =>
  readFileSync(new URL(`../../../packages/formats/test/fixtures/${name}.csv`, import.meta.url), "utf8");
const CASES = ["mirt-latent-variance", "mirt-logit-guessing", "irtq-table", "id-headed-label"];
const rows = (length, row) => Array.from({ length }, (_, k) => row(k)).join("\n");
const { run, json, path, write } = workspace({
  ...Object.fromEntries(
    [...CASES.flatMap((name) => [name, `${name}-responses`]), "sten", "sten-r"].map((name) => [
      `${name}.csv`,
      fixture(name),
    ]),
  ),
  // The sten bank on the usual scale: θ = (sten − 5.5) / 2.
  "usual.csv": fixture("sten").replace(
    /^(i\d+),([^,]+),([^,]+)/gm,
    (_, id, a, b) => `${id},${2 * a},${(b - 5.5) / 2}`,
  ),
  "weak.csv": `id,a,b,D\n${rows(14, (k) => `i${k},${k < 11 ? 0.1 + k / 700 : 1},0,1`)}`,
  "western.csv": Buffer.from("Nr,a,b\nä,1,0\nö,-1,0", "latin1"),
  "areas.csv": `id,a,b,content,D\n${rows(6, (k) => `i${k},${k ? 1 : 3},0,${["ALGEBRA", "Algebra", "Algebra"][k] ?? "Sums"},1`)}`,
  "no-algebra.yaml": "constraints:\n  - exclude: { content: Algebra }\n",
});
const read = (name) => readFileSync(path(name), "utf8");
const thetas = (command) => json(command).map(({ theta }) => theta);
const near = (values) => values.map((value) => expect.closeTo(value, 2));

// By brute-force integration of each file's own model.
test.each([
  [CASES[0], "", [-3.0229, -1.2786, -0.0215, 1.2352, 2.9844]],
  [CASES[1], "", [-0.8545, -0.6593, -0.1073, 0.3424, 1.2731]],
  [CASES[2], " --scale 1.702", [0.8562, -0.7002, -0.0936]],
  [CASES[3], " --scale 1", [-0.2186, 0.8587]],
])("%s is scored as its program would", (name, flags, expected) => {
  expect(
    thetas(`score --bank ${name}.csv --responses ${name}-responses.csv --estimator eap${flags}`),
  ).toEqual(near(expected));
});

test("a bank's population is frozen with a test, and a stated mean outranks it", () => {
  run("build --bank mirt-latent-variance.csv --length 4 --mean 1 --out own.json");
  const { design, population } = JSON.parse(read("own.json"));
  expect(design.prior).toEqual({ mean: 1, sd: expect.closeTo(Math.sqrt(3.4724), 3) });
  expect(population.covariance).toEqual([near([3.4724])]);
});

test("sten scores are the usual ones rescaled, and a test of version 1 keeps its range", () => {
  const stens = thetas("score --bank usual.csv --responses sten-r.csv").map((theta) => 5.5 + 2 * theta);
  expect(thetas("score --bank sten.csv --responses sten-r.csv --prior-mean 5.5 --prior-sd 2")).toEqual(
    near(stens),
  );
  run("build --bank sten.csv --length 20 --mean 5.5 --sd 2 --out sten.json");
  expect(thetas("score --test sten.json --responses sten-r.csv")).toEqual(near(stens));
  write("old.json", JSON.stringify({ ...JSON.parse(read("sten.json")), version: 1 }));
  expect(thetas("score --test old.json --responses sten-r.csv")).toEqual(
    near(stens.map((sten) => Math.min(sten, 4))),
  );
});

test.each([
  [
    "score --bank sten.csv --responses sten-r.csv --prior-mean 50",
    /--prior-mean 50 .*SD too, with --prior-sd/,
  ],
  ["simulate --bank sten.csv --length 5 --mean 5.5", /SD too, with --sd/],
  ["score --bank sten.csv --responses sten-r.csv", /State the mean and SD of its scale/],
  ["bank weak.csv --scale A=1", /--scale has no effect: .* no file for A/],
])("%s is refused", (command, message) => {
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("the files of a battery each have their D, format and encoding", () => {
  const { items } = json(
    "bank A=western.csv,B=weak.csv --scale A=1.7 --format B=plain --encoding A=windows-1252 --columns id=Nr --drop ö",
  );
  expect(items.slice(0, 2)).toMatchObject([
    { id: "ä", D: 1.7 },
    { id: "i0", D: 1 },
  ]);
});

test("eleven weak items are one line", () => {
  const { stderr } = run("build --bank weak.csv --length 2 --out weak.json");
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(/11 .*`thetakit bank` lists them/)]);
  const simulated = run("simulate --bank weak.csv --length 2 --examinees 20").stderr;
  expect(simulated.match(/`thetakit bank` lists them/g)).toHaveLength(1);
});

test("a blueprint that excludes Algebra excludes ALGEBRA", () => {
  run(
    "simulate --bank areas.csv --length 2 --blueprint no-algebra.yaml --examinees 5 --people-out people.csv",
  );
  expect(read("people.csv")).toMatch(/i3/);
  expect(read("people.csv")).not.toMatch(/\bi[012]\b/);
});
