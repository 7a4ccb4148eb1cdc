import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ADAPTIVE, FIXED, flaggedShare, screenSimulated } from "../../../tools/studies/screening/cohorts.js";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

describe.skipIf(!HAS_SHARED)("the credential exam (Cizek and Wollack, 2017)", () => {
  const { json } = workspace();
  const file = (name) => `${SHARED}/data/credential/${name}.csv`;
  const screened = (...more) => {
    const files = { bank: "mirt-2pl", responses: "choices", key: "key", times: "seconds" };
    const flags = Object.entries(files).flatMap(([flag, name]) => [`--${flag}`, file(name)]);
    const { people } = json(["screen", ...flags, "--drop", "i015,i021,i159", ...more]);
    const rows = readFileSync(file("people"), "utf8").split("\n");
    const isSuspected = new Map(
      rows.map((row) => row.split(",")).map(([id, flagged]) => [id, flagged === "1"]),
    );
    return [true, false].map((is) => people.filter(({ person }) => isSuspected.get(person) === is));
  };

  test("the default finds 24 of the 46 suspected people, and at most 1.5% of the others", () => {
    const [suspected, others] = screened();
    expect(suspected.filter(({ flagged }) => flagged).length).toBeGreaterThanOrEqual(24);
    expect(others.filter(({ flagged }) => flagged).length / others.length).toBeLessThanOrEqual(0.015);
  });

  test("with the list, 27 have stronger evidence than all but 1% of the others", () => {
    const [suspected, others] = screened("--compromised", file("items"));
    const cut = others.map(({ p }) => p).sort((one, other) => one - other)[Math.floor(others.length / 100)];
    expect(suspected.filter(({ p }) => p < cut).length).toBeGreaterThanOrEqual(27);
  });
});

test.each([
  ["fixed", FIXED],
  ["adaptive", ADAPTIVE],
])("honest %s tests with heavy-tailed times and extra time keep the stated rate", async (_, design) => {
  const trial = await screenSimulated(design, { people: 4000, isListed: true }, 101);
  expect(flaggedShare([trial], false).share).toBeLessThanOrEqual(0.01);
});
