import { readFileSync } from "node:fs";
import { screeningExample } from "@thetakit/operations/internal";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const example = await screeningExample();
const ids = Array.from({ length: 40 }, (_, k) => `item-${k + 1}`);
const { run, json, path, write } = workspace({
  "bank.csv": example.bank,
  "long.csv": example.responses.replaceAll("North", "<b>North"),
  "key.csv": example.key,
  "leaked.txt": example.compromised,
});
const SCREEN =
  "screen --bank bank.csv --responses long.csv --key key.csv --group centre --compromised leaked.txt";

test("a cohort is screened alike on any number of threads, and its report explains the flags", () => {
  const screening = json(`${SCREEN} --workers 1 --report cohort.html`);
  expect(json(`${SCREEN} --workers 2`)).toEqual(screening);
  const { people, pairs, groups, kinds } = screening;
  // Simulated people copy from the person before them.
  expect(pairs.length).toBeGreaterThan(0);
  for (const { first, second } of pairs) expect(second - first).toBe(1);
  expect(kinds.find(({ kind }) => kind === "preknowledge").flagged).toBeGreaterThan(3);
  expect(groups.reduce((sum, { flagged }) => sum + flagged, 0)).toBe(
    people.filter(({ flagged }) => flagged).length,
  );
  const page = readFileSync(path("cohort.html"), "utf8");
  expect(page).toContain("Innocent explanations");
  expect(page).not.toMatch(/cheat|<b>North|NaN|undefined/);

  const [{ first, second }] = pairs;
  const { stdout } = run(
    `${SCREEN} --workers 1 --person ${first} --partner ${second} --csv --report pair.html`,
  );
  expect(
    stdout
      .trim()
      .split("\n")
      .map((row) => row.split(",")[0]),
  ).toEqual(["person", first, second]);
  expect(readFileSync(path("pair.html"), "utf8")).toContain("alike enough to need a look");
});

test("items that two people omitted are no match, and a small cohort says what it cannot judge", () => {
  const row = (person, right) => [person, ...ids.map((_, k) => (k < 10 ? Number(k % 2 === right) : 9))];
  write("wide.csv", [["person", ...ids], row("a", 0), row("b", 1)].join("\n"));
  const { stdout, stderr } = run(
    "screen --bank bank.csv --responses wide.csv --omitted 9 --person a --partner b --json",
  );
  expect(JSON.parse(stdout).pair).toMatchObject({ shared: 10, matches: 0, flagged: false });
  expect(stderr).toContain("answer pattern could not be judged");
});

test.each([
  ["item-1\nitem-999\n", 'row 2: item "item-999" is not in the bank'],
  ["id,compromised\nitem-1,perhaps\n", 'must be 1 or 0, found "perhaps"'],
  ["id,compromised\nitem-1,0\n", "no item of the bank is listed"],
])("a faulty list is refused: %j", (list, message) => {
  write("faulty.csv", list);
  expect(run(SCREEN.replace("leaked.txt", "faulty.csv")).stderr).toContain(message);
});
