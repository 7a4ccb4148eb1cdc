import { readFileSync } from "node:fs";
import { loadTest } from "@thetakit/engine";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

// The small area has the sharpest items, so a choice by slope and difficulty alone would empty it.
const items = Array.from({ length: 60 }, (_, k) =>
  [`q${k}`, k % 4 ? 1 + k / 1000 : 2, (k - 30) / 15, 1, k % 4 ? "large" : "small"].join(),
);
const { run, json, path, write } = workspace({ "bank.csv": ["id,a,b,D,content", ...items].join("\n") });

test("bank --reserve takes from each content area in proportion", () => {
  const reserved = json("bank bank.csv --reserve 12").items.filter(({ pool }) => pool === "verification");
  expect(reserved).toHaveLength(12);
  expect(reserved.filter(({ content }) => content === "small")).toHaveLength(3);
});

test("bank --reserve keeps a blueprint's enemies in one pool", () => {
  const [[secret], [home]] = ["verification", "initial"].map((name) =>
    json("bank bank.csv --reserve 12").items.filter(({ pool }) => pool === name),
  );
  write("enemies.yaml", `constraints:\n  - { enemies: [${secret.id}, ${home.id}] }`);
  const { items } = json("bank bank.csv --reserve 12 --blueprint enemies.yaml");
  const poolOf = ({ id }) => items.find((item) => item.id === id).pool;
  expect(poolOf(secret)).toBe(poolOf(home));
});

test("a platform's file, pretest answers and all, is scored and weighed as the live test does", async () => {
  run("bank bank.csv --reserve 12 --out pools.csv");
  const inBank = json("bank pools.csv").items.find(({ pool }) => pool === "initial").id;
  run(
    `build --bank pools.csv --length 6 --estimator eap --pretest new,${inBank} --pretest-count 2 --out test.json`,
  );
  const session = (await loadTest(JSON.parse(readFileSync(path("test.json"), "utf8")))).start("007");
  const given = [];
  while (session.nextItem !== null) {
    given.push([session.nextItem, given.length % 2]);
    session.answer(...given.at(-1));
  }
  expect(given).toHaveLength(8);
  write("long.csv", ["person,item,response", ...given.map((answer) => `007,${answer}`)].join("\n"));
  write("wide.csv", `person,${given.map(([item]) => item)}\n007,${given.map(([, response]) => response)}`);
  for (const file of ["long.csv", "wide.csv"]) {
    const [{ theta, items }] = json(`score --test test.json --responses ${file}`);
    expect(items).toBe(6);
    expect(theta).toBeCloseTo(session.result().theta, 4);
  }
  expect(json("verify --test test.json --responses long.csv --workers 1")[0].initialItems).toBe(6);
  expect(run("score --test test.json --responses long.csv --estimator ml").stderr).toMatch(/--bank/);
});

test("a cap given as a flag or a study's key is pointed to the rule", () => {
  write("capped.yaml", "bank: bank.csv\nlength: 5\nmaxExposure: 0.3");
  for (const args of ["capped.yaml", "--bank bank.csv --length 5 --max-exposure 0.3"])
    expect(run(`simulate ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("priced:max-exposure=0.3"),
    });
});
