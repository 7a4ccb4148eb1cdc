import { readFileSync } from "node:fs";
import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

const { json, write } = workspace();
const DATA = `${SHARED}/data`;
const lines = (file) => readFileSync(`${DATA}/credential/${file}`, "utf8").trim().split(/\r?\n/);

function credentialDif(groups) {
  write(
    "answers.csv",
    lines("scored.csv")
      .map((line, row) => `${line},${row ? groups[row] : "set"}`)
      .join("\n"),
  );
  const bank = ["--bank", `${DATA}/credential/mirt-2pl.csv`, "--drop", "i015,i021,i159"];
  return json(["dif", ...bank, "--responses", "answers.csv", "--group", "set"]);
}

// mirt's manual says of SAT12 that the key of item 32 seems to be 3, and not the published 5.
test.runIf(HAS_SHARED)("SAT12: the one doubtful key is named", () => {
  const files = [
    "--responses",
    `${DATA}/responses/sat12-raw.csv`,
    "--key",
    `${DATA}/responses/sat12-key.csv`,
  ];
  const { items } = json(["calibrate", ...files, "--omitted", "8", "--model", "3PL"]);
  expect(items.filter(({ likelyKey }) => likelyKey)).toMatchObject([{ id: "Item.32", likelyKey: "3" }]);
});

test.runIf(HAS_SHARED)("C-test: dependent items share a text", () => {
  const [{ dependentPairs }] = json([
    "calibrate",
    "--responses",
    `${DATA}/ctest/forward/honest.csv`,
  ]).analysis;
  expect(dependentPairs.length).toBeGreaterThan(0);
  for (const { items } of dependentPairs) expect(items[0][0]).toBe(items[1][0]);
});

test.runIf(HAS_SHARED)("credential exam: random groups of real people keep the tests' level", () => {
  const random = new Random(1, "groups");
  const rows = credentialDif(lines("scored.csv").map(() => "abc"[random.integer(3)]));
  for (const pOf of [({ p }) => p, ({ mantelHaenszel }) => mantelHaenszel.p])
    expect(rows.filter((row) => pOf(row) < 0.05).length / rows.length).toBeLessThan(0.08);
  expect(rows.filter(({ flagged }) => flagged)).toEqual([]);
});

test.runIf(HAS_SHARED)("credential exam: between countries, the two tests find the same effects", () => {
  const rows = credentialDif(lines("people.csv").map((line) => line.split(",")[3]));
  const gaps = rows.map(({ logits, mantelHaenszel }) => Math.abs(logits + mantelHaenszel.delta / 2.35));
  expect(rows.filter(({ size }) => size === "C").length).toBeGreaterThan(50);
  expect(gaps.sort((one, other) => one - other)[rows.length >> 1]).toBeLessThan(0.1);
});
