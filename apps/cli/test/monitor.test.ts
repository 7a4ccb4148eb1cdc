import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const rows = Array.from({ length: 20 }, (_, k) => `q${k},1.2,${(k - 9.5) / 6},1\n`);
const { run, json, path, write } = workspace({ "bank.csv": `id,a,b,D\n${rows.join("")}` });
const text = (name) => readFileSync(path(name), "utf8");
run("build --bank bank.csv --rule random --length 10 --pretest new --out test.json --workers 1");
run(
  "simulate --test test.json --examinees 2000 --leak q15 --leak-from 1001 --timed --responses-out answers.csv --workers 1",
);
const monitor = "monitor --test test.json --responses answers.csv";

test("finds a planted leak, counts exposure, and ends with a command that withdraws the item", () => {
  const { items, command } = json(`${monitor} --max-exposure 0.4 --report monitor.html`);
  expect(items.filter(({ flagged }) => flagged)).toMatchObject([{ id: "q15", change: "quicker" }]);
  const given = text("answers.csv").split(",q3,").length - 1;
  expect(items[3]).toMatchObject({ exposure: given / 2000, cap: 0.4, overCap: true, flaggedAt: null });
  expect(text("monitor.html")).toContain("q15: times");
  expect(command).toBe("thetakit withdraw test.json q15 --out test-2.json");
  expect(run(monitor).stdout.endsWith(`${command}\n`)).toBe(true);
  expect(run(command.replace("thetakit ", "")).status).toBe(0);
  const again = json("monitor --test test-2.json --responses answers.csv");
  expect(again).toMatchObject({ withdraw: [], command: null });
  expect(again.items[15]).toMatchObject({ flagged: true, withdrawn: true });
});

test("with every item over the cap, it prints ten and reports all", () => {
  const { stdout } = run(`${monitor} --max-exposure 0.1 --report all.html`);
  expect(stdout.match(/% +over$/gm)).toHaveLength(10);
  expect(stdout).toContain("first 10 of 20");
  expect(text("all.html").match(/>over</g)).toHaveLength(20);
});

test("refuses a file too short to judge any item, and so never calls it clean", () => {
  write("few.csv", text("answers.csv").split("\n").slice(0, 221).join("\n"));
  const { status, stderr } = run("monitor --test test.json --responses few.csv");
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/few.csv: no item can be judged yet/);
});

test("records entered twice under other ids count once", () => {
  const [header, ...answers] = text("answers.csv").trim().split("\n");
  const copies = ["a", "b", "c"].flatMap((id) => answers.slice(0, 1100).map((row) => id + row));
  write("repeated.csv", [header, ...answers, ...copies].join("\n"));
  const { stdout, stderr } = run("monitor --test test.json --responses repeated.csv --csv");
  expect(stderr).toContain("passed over 300 records");
  expect(stdout).toBe(run(`${monitor} --csv`).stdout);
});

test("people who answered nothing do not hide an item that is over its cap", () => {
  const people = Array.from({ length: 100 }, (_, p) => (p % 2 ? `p${p},,` : `p${p},1,${(p / 2) % 2}`));
  write("absent.csv", ["person,q1,q2", ...people].join("\n"));
  const { items } = json("monitor --bank bank.csv --responses absent.csv --max-exposure 0.6");
  expect(items[1]).toMatchObject({ answers: 50, exposure: 1, overCap: true });
});
