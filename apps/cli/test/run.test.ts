import { readFileSync } from "node:fs";
import { readWorkspace, writeWorkspace } from "@thetakit/formats/internal";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

// The dashboard saved it, with a synthetic bank and its scores. Every later release must run it.
const bytes = readFileSync(new URL("fixtures/workspace-1.zip", import.meta.url));
const { index, files } = await readWorkspace({ name: "saved", bytes });
const withFile = (path, text) =>
  writeWorkspace("changed", { index, files: new Map([...files, [path, Buffer.from(text)]]) });
const cli = workspace({
  "saved.zip": bytes,
  "short.zip": bytes.subarray(0, 2000),
  "lacking.zip": writeWorkspace("lacking", {
    index,
    files: new Map([...files].filter(([path]) => path !== "same.csv")),
  }),
  "outside.zip": withFile("score.yaml", "bank: bank.csv\nresponses: answers.csv"),
  "bank.csv": files.get("same.csv"),
  "answers.csv": files.get("score/same.csv"),
});

test("a saved result is what its command gives from the same files", () => {
  const scores = cli.json("run saved.zip score");
  expect(scores).toHaveLength(25);
  expect(scores).toEqual(cli.json("score --bank bank.csv --responses answers.csv"));
});

test.each([
  ["short.zip", "damaged or cut short"],
  ["lacking.zip", '"same.csv" is missing from it'],
  ["outside.zip score", 'it holds no file "bank.csv"'],
  ["saved.zip --json", "name one of bank, score"],
  ["saved.zip scor", "use one of bank, score"],
])("run %s is refused", (line, cause) => {
  expect(cli.run(`run ${line}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
