import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { workspace } from "./cli.js";

const { run, json } = workspace();

test.runIf(HAS_SHARED)(
  "one command takes the credential exam from choices to a bank that simulate takes",
  () => {
    const [choices, key] = ["choices", "key"].map((name) => `${SHARED}/data/credential/${name}.csv`);
    const { dropped } = json(["calibrate", "--responses", choices, "--key", key, "--out", "bank.csv"]);
    // mirt gives these negative slopes among the people whom the testing company did not flag.
    expect(dropped.map(({ id }) => id)).toEqual(expect.arrayContaining(["i015", "i021", "i159"]));
    expect(run("simulate --bank bank.csv --length 20 --examinees 100").status).toBe(0);
  },
);
