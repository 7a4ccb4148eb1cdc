import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { chooseReserved } from "../src/internal.js";

/** Twenty sets of 3 to 7 items, 100 in all. An item's id is its set's number and its place there. */
const places = Array.from({ length: 20 }, (_, set) =>
  Array.from({ length: 3 + (set % 5) }, (_, k) => [set, k]),
).flat();
const idsOf = (set) => places.filter(([own]) => own === set).map((place) => place.join("-"));
const bankWith = (attributes, pool = () => undefined) =>
  new ItemBank(
    places.map(([set, k]) => ({
      id: `${set}-${k}`,
      a: 1 + k / 10,
      b: set / 5 - 2 + (k - 2) / 2,
      D: 1.7,
      pool: pool(set, k),
      attributes: attributes(set, k),
    })),
  );
const setsOf = (ids) => [...new Set(ids.map((id) => Number.parseInt(id, 10)))];
const unit = (set) => ({ unit: `u${set}` });

test.each([
  ["a column of passages", (set) => ({ STID: `S${set}` })],
  ["a column of enemy sets", (set) => ({ "Enemy set": `set ${set}` })],
  ["a chain of enemies' ids", (set, k) => ({ enemies: k ? `${set}-${k - 1}` : "NA" })],
  ["a blueprint's passages", unit, { passages: "unit", constraints: [] }],
  ["a blueprint's limit of one", unit, { constraints: [{ count: "items", per: "unit", max: 1 }] }],
  [
    "a blueprint's enemies",
    unit,
    { constraints: Array.from({ length: 20 }, (_, set) => ({ enemies: idsOf(set) })) },
  ],
])("sets stay whole, and span the difficulties, with %s", (_, attributes, blueprint = undefined) => {
  const reserved = chooseReserved(bankWith(attributes), 30, [], blueprint);
  const sets = setsOf(reserved);
  expect(reserved).toEqual(sets.flatMap(idsOf));
  expect(reserved).toHaveLength(30);
  expect([sets[0] < 5, sets.at(-1) >= 15]).toEqual([true, true]);
});

test("an item follows a mate whose pool is stated", () => {
  const pool = (set, k) =>
    k > 0 ? undefined : set === 7 ? "verification" : set < 12 ? "initial" : undefined;
  const reserved = chooseReserved(
    bankWith((set) => ({ passage: `${set}` }), pool),
    30,
    [],
  );
  expect(reserved.filter((id) => setsOf([id])[0] < 12)).toEqual(idsOf(7).slice(1));
});

test("a number that whole sets cannot come near is refused", () => {
  const halves = bankWith((set) => ({ passage: `${set % 2}` }));
  expect(() => chooseReserved(halves, 10, [])).toThrow(/would set aside 50 of the 100/);
});
