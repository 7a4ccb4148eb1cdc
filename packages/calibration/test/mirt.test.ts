import { readFileSync } from "node:fs";
import { test } from "vitest";
import { expectAsMirt } from "./against-mirt.js";

const { answers, cases } = JSON.parse(
  readFileSync(new URL("fixtures/mirt-synthetic.json", import.meta.url), "utf8"),
);

test.each(Object.keys(cases))("estimates, standard errors and likelihood are mirt's: %s", async (name) => {
  const columns = answers[cases[name].answers].map((scores) => [...scores].map(Number));
  const groups = columns[0].map((_, person) => (person < 400 ? "first" : "second"));
  await expectAsMirt(columns, cases[name], cases[name].populations.length > 1 ? groups : undefined);
});
