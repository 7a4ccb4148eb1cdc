import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { bankHash, freezeTest, testHash } from "../src/index.js";

const item = { id: "i", a: 1.2, b: -0.3, c: 0.2, D: 1.7 };
const hashes = (change) => {
  const bank = new ItemBank([{ ...item, ...change }]);
  return [bankHash(bank), testHash(freezeTest(bank, { rule: "mfi", length: 1 }))];
};

test.each([0, 0.5, 0.2, 0.1234565, -0.1234565, 0.0000005, 2 / 3, -1 / 3, 1 / 128, 1234.5678905])(
  "the last digits of %d change no hash",
  (b) => {
    for (const error of [-1, 1])
      expect(hashes({ b: b + error * 1e-15 * Math.max(Math.abs(b), 1) })).toEqual(hashes({ b }));
  },
);

test.each([
  { id: "j" },
  { model: "4PL" },
  { a: 1.200001 },
  { b: -0.300001 },
  { c: 0.200001 },
  { D: 1.702 },
  { dimension: "X" },
  { pool: "initial" },
])("%j changes both hashes", (change) => {
  expect(new Set([...hashes(change), ...hashes({})]).size).toBe(4);
});

test("standard errors change neither hash, and attributes only the test's", () => {
  const [ofBank, ofTest] = hashes({});
  expect(hashes({ se: { a: 0.1 } })).toEqual([ofBank, ofTest]);
  expect(hashes({ attributes: { content: "sums" } })).toEqual([ofBank, expect.not.stringMatching(ofTest)]);
});
