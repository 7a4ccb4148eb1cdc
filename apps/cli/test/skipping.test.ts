import { describe, expect, test } from "vitest";
import { workspace } from "./cli.js";

const ids = (prefix, count) => Array.from({ length: count }, (_, k) => `${prefix}${k}`);
const [home, secret] = [ids("h", 10), ids("s", 20)];
const form = secret.slice(6, 16).reverse();
const bank = [
  "id,a,b,D,pool",
  ...home.map((id, k) => `${id},1.5,${k / 2.5 - 2},1.7,initial`),
  ...secret.map((id, k) => `${id},1.5,${k / 5 - 2},1.7,verification`),
];
const { run, json, write } = workspace({ "bank.csv": bank.join("\n") });
const VERIFY = "verify --bank bank.csv --plan plan.json --responses r.csv --final --workers 1";

/** Three people with full marks at home. C knows the four easiest items of the form, and has `miss` in the other cells. */
function cohort(miss) {
  const cells = (known) => [...home.map(() => "1"), ...form.map((_, k) => (k >= 10 - known ? "1" : miss))];
  return Object.entries({ A: cells(10), B: cells(10), C: cells(4) });
}

const columns = [...home, ...form];
const wide = (miss) => [`person,${columns}`, ...cohort(miss).map(([id, cells]) => `${id},${cells}`)];
const long = (miss) => [
  "person,item,response",
  ...cohort(miss).flatMap(([id, cells]) => cells.map((cell, k) => `${id},${columns[k]},${cell}`)),
];
const without = (rows, pattern) => rows.filter((row) => !pattern.test(row));

describe("a fixed form on which one person skips what they do not know", () => {
  run("plan --bank bank.csv --initial-length 10 --min-items 4 --examinees 500 --workers 1 --out plan.json");
  write("r.csv", wide("0").join("\n"));
  const scoredWrong = json(VERIFY);

  test.each([
    ["an empty cell", wide(""), /row 4: person "C", item "s1\d".*--omitted.*--not-given blank/],
    ["NA beside another code", wide("NA"), /person "C", item "s1\d"/, "--not-given 9"],
    ["an empty row", long(""), /row 52.*person "C", item "s15".*--omitted blank.*--not-given blank/],
    ["rows left out", without(long(""), /,$/), /person "C", item "s1\d".*--not-given unlisted/],
  ])("is refused for %s", (_, rows, message, flags = "") => {
    write("r.csv", rows.join("\n"));
    expect(run(`${VERIFY} ${flags}`.trim())).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test.each([
    ["in long rows", long("0"), ""],
    ["by --omitted", wide(""), "--omitted blank"],
  ])("gives the decisions of wrong answers %s", (_, rows, flags) => {
    write("r.csv", rows.join("\n"));
    expect(scoredWrong.map(({ decision }) => decision)).toEqual(["confirmed", "confirmed", "retest"]);
    expect(json(`${VERIFY} ${flags}`.trim())).toEqual(scoredWrong);
  });

  test("is not confirmed by answering the known items first", () => {
    write("r.csv", [...without(long("0"), /^C,s/), ...long("0").slice(-10).reverse()].join("\n"));
    expect(json(VERIFY)[2].decision).toBe("retest");
  });

  test.each([
    [wide(""), "blank"],
    [without(long(""), /,$/), "unlisted"],
  ])("leaves out items that are stated not to have been shown", (rows, word) => {
    write("r.csv", rows.join("\n"));
    expect(json(`${VERIFY} --not-given ${word}`)[2].verificationItems).toBe(4);
  });
});

test("a phase that contradicts the pool is refused, also without a plan", () => {
  write("r.csv", "person,item,response,phase\nA,h0,1,verification\nA,s0,0,initial");
  expect(run("verify --bank bank.csv --responses r.csv --workers 1").stderr).toMatch(
    /row 2, column "phase": person "A", item "h0".*initial pool.*\n.*row 3.*verification pool/,
  );
});
