import { readFileSync } from "node:fs";
import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

const { json, write } = workspace();
const exam = `${SHARED}/data/credential`;
const linesOf = (name) => readFileSync(`${exam}/${name}.csv`, "utf8").trim().split("\n");

// In a random order no item can change, whatever real people and times are like.
test.skipIf(!HAS_SHARED)("a real exam in random order has no flag, until a leak is planted in it", () => {
  const [[header, ...scores], [, ...times]] = [linesOf("scored"), linesOf("seconds")];
  const flagged = (seed, leaked = 0) => {
    const random = new Random(seed, "order");
    const order = scores.map((_, person) => [random.uniform(), person]).sort(([one], [other]) => one - other);
    const rows = order.map(([, person], place) => {
      const [score, time] = [scores[person].split(","), times[person].split(",")];
      if (leaked && place >= 800 && place % 5 === 0) [score[leaked], time[leaked]] = [1, time[leaked] / 3];
      return { score, time };
    });
    for (const kind of ["score", "time"])
      write(`${kind}.csv`, [header, ...rows.map((row) => row[kind])].join("\n"));
    const bank = ["--bank", `${exam}/mirt-2pl.csv`, "--drop", "i015,i021,i159"];
    return json(["monitor", ...bank, "--responses", "score.csv", "--times", "time.csv"]).withdraw;
  };
  for (const seed of [1, 2, 3]) expect(flagged(seed)).toEqual([]);
  expect(flagged(4, 50)).toEqual(["i050"]);
});
