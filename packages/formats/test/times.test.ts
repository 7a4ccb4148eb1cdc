import { describe, expect, test } from "vitest";
import { readTimedAnswers } from "../src/internal.js";
import { answersIn, bankOf, file, stream } from "./files.js";

const bank = await bankOf("id,a,b,D\nq1,1,0,1\nq2,1,0.5,1\nq3,1,1,1\n");
const WIDE = "person,q1,q2,q3\nann,1,0,\nbob,,1,1\n";
const LONG = "person,item,response,seconds\nann,q1,1,10\nbob,q2,1,0.25\nann,q2,0,\nbob,q3,1,40\n";
const TIMED = ["ann: q1=10 q2=0", "bob: q2=0.25 q3=40"];

async function timesIn(responses, times, options = {}) {
  const found = [];
  const all = { ...options, times: times && { ...stream(times, 7), name: "times.csv" } };
  for await (const { people, starts, items, seconds } of readTimedAnswers(file(responses), bank, all)) {
    const spelt = Array.from(items, (item, k) => `${bank.items[item].id}=${seconds[k]}`);
    found.push(
      ...people.map(
        ({ person }, p) => `${person}: ${spelt.slice(starts[2 * p], starts[2 * p + 2]).join(" ")}`,
      ),
    );
  }
  return found;
}

describe("response times", () => {
  test.each([
    ["in the same order", "person,q1,q2,q3\nann,10,0,\nbob,,0.25,40\n"],
    ["with rows and columns in another order", "q3,ID,Q2,q1\n40,bob,0.25,99\n99,ann,NA,10\n"],
    ["as a European spreadsheet saves them", "\uFEFFperson;q1;q2;q3\r\nann;10;;\r\nbob;;0,25;40\r\n;;;\r\n"],
  ])("are matched by person and item %s", async (_, times) => {
    expect(await timesIn(WIDE, times)).toEqual(TIMED);
  });

  test("come from a long file's column, which a use without times passes over unread", async () => {
    expect(await timesIn(LONG)).toEqual(TIMED);
    expect(await answersIn(LONG.replace("40", "slow"), bank)).toEqual(["q1=1 q2=0", "q2=1 q3=1"]);
  });

  test("follow the chosen occasion", async () => {
    const both =
      "person,item,response,phase,seconds\nann,q1,1,verification,5\nann,q2,0,initial,6\nbob,q3,1,verification,7\n";
    expect(await timesIn(both, undefined, { phase: "verification" })).toEqual(["ann: q1=5", "bob: q3=7"]);
  });

  test("are unknown, with a warning, for an item that has no column", async () => {
    const warnings = [];
    const found = await timesIn(WIDE, "person,q1,q2\nann,10,0\nbob,,9\n", {
      onWarning: (text) => warnings.push(text),
    });
    expect(found[1]).toBe("bob: q2=9 q3=0");
    expect(warnings).toEqual(['times.csv: there is no column for "q3", so those times are unknown']);
  });

  const many = `person,q1,q2,q3\n${Array.from({ length: 60 }, (_, p) => `p${p},1,${p % 2},${Number(p % 3 === 0)}\n`).join("")}`;
  test.each([
    [
      WIDE,
      "person,q1,q2,q3\nann,1:05,2,\nbob,,3,4\n",
      /times.csv, row 2, column "q1": the time must be.*"1:05"/,
    ],
    [WIDE, "person,q1,q2,q3\nann,-1,2,\nbob,,3,4\n", /found "-1"/],
    [WIDE, "person,q1,q2,q3\nann,10,2,\n", /row 3: person "bob" has no row in times.csv/],
    [
      WIDE,
      "person,q1,q2,q3\nann,10,2,\nbob,,3,4\ncy,1,2,3\n",
      /row 4: person "cy" has a second row here, or none/,
    ],
    [
      WIDE,
      "person,q1,q2,q3\nann,10,2,\nann,10,2,\nbob,,3,4\n",
      /row 3: person "ann" (is already|has a second)/,
    ],
    [WIDE, "person,q1,q2,q33\nann,10,2,\nbob,,3,4\n", /the bank has no item "q33"/],
    [WIDE, "q1,q2,q3\n10,2,\n,3,4\n", /only one of this file and file.csv has people's ids/],
    [WIDE, "person,item,seconds\nann,q1,10\n", /a row for each person and a column for each item/],
    [WIDE, "person,q1,q2,q3\nann,0,0,\nbob,,0,0\n", /no answer has a time/],
    [LONG, "person,q1,q2,q3\nann,10,2,\nbob,,3,4\n", /file.csv has times too/],
    [many, many, /these are answers and not seconds/],
  ])("are refused with the cause: %#", async (responses, times, message) => {
    await expect(timesIn(responses, times, { trustBank: true })).rejects.toThrow(message);
  });
});
