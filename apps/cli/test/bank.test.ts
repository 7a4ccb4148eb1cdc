import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workbook } from "../../../packages/formats/test/workbook.js";
import { workspace } from "./cli.js";

const { run, json, path } = workspace({
  "num.csv": '"","a1","d","g","u"\n"n1",2,1,0.2,1\n"n2",0.1,0,0,1\n',
  "verb.xlsx": workbook({
    Items: [
      ["ID", "MODEL", "PAR1", "PAR2"],
      ["=v1", "2PL", 1.5, -1],
    ],
  }),
  "content.csv": Buffer.from("id;content\nn1;Brüche\nn2;Brüche\n=v1;Wörter\n", "latin1"),
  "bare.csv": "id,a,b\nx,1,0\n",
});

test("subtests and attributes are joined, and convert to a bank that reads the same", () => {
  const joined =
    "bank NUM=num.csv,VERB=verb.xlsx --attributes content.csv --encoding attributes=windows-1252";
  expect(run(`${joined} --out all.csv`).status).toBe(0);
  expect(readFileSync(path("all.csv"), "utf8")).toBe(
    "id,model,a,b,c,d,dimension,content,D\nn1,3PL,2,-0.5,0.2,1,NUM,Brüche,1\nn2,2PL,0.1,0,0,1,NUM,Brüche,1\n'=v1,2PL,1.5,-1,0,1,VERB,Wörter,1\n",
  );
  expect(json("bank all.csv").items).toEqual(json(joined).items);
});

test("the summary gives the format, thin stretches and suspicious items", () => {
  const { stdout, stderr } = run("bank num.csv");
  expect(stdout).toMatch(
    /2 items \(3PL, 2PL\), read as mirt\n.*−3.0 to 3.0.*n2 +discrimination 0.1 is so low.*D = 1\./s,
  );
  expect(stderr).toMatch(/^warning: num.csv, row 3, column "a1"/);
});

test.each([
  ["bank missing.csv", /missing.csv: no such file/],
  ["bank bare.csv", /D is not stated.*--scale/],
  ["bank num.csv --attributes content.csv", /content.csv: the file is not UTF-8.*--encoding/],
  ["bank num.csv --out num.csv", /this is an input/],
  ["bank num.csv --out new.xlsx", /name a .csv file/],
])("%s exits 2", (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
