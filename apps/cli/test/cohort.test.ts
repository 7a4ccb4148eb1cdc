import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { writeBank } from "@thetakit/formats";
import { drawResponse, Random } from "@thetakit/irt-core/internal";
import { paperBank } from "@thetakit/sim";
import { beforeAll, expect, test } from "vitest";
import { MAIN, workspace } from "./cli.js";

const bank = paperBank("reading");
const { run, json, path, write, folder } = workspace({ "bank.csv": writeBank(bank) });
const read = (name) => readFileSync(path(name), "utf8");
const DROPPED = "it's $(touch hit).csv";
const verify = (responses, rest) => [
  ...`verify --bank bank.csv --plan plan.json --workers 1 ${rest}`.trim().split(" "),
  ...["--responses", responses],
];

beforeAll(() => {
  run(
    "plan --bank bank.csv --initial-length 20 --reserve 20 --max-items 12 --false-alarm 0.1 --examinees 200 --workers 1 --out plan.json",
  );
  const { reserved } = JSON.parse(read("plan.json"));
  const initial = bank.items
    .map(({ id }) => id)
    .filter((id) => !reserved.includes(id))
    .slice(0, 20);
  const random = new Random(1, "cohort");
  const cohort = (shift) => {
    const rows = Array.from({ length: 200 }, (_, k) => {
      const theta = random.normal();
      const answer = (ability) => (id) =>
        drawResponse(bank.curves[bank.indexOf(id)], ability, random.uniform());
      const site = [k > 100 ? "NORTH" : "North", "<b>South\x1b", ""][k % 3];
      return [`p${k}`, site, ...initial.map(answer(theta)), ...reserved.map(answer(theta + shift))];
    });
    return [["person", "site", ...initial, ...reserved], ...rows].join("\n");
  };
  write("steady.csv", cohort(0));
  write(DROPPED, cohort(-1));
});

test.each(["", "--person p1"])(
  "a cohort that contradicts its plan is refused, and nothing is written %s",
  (more) => {
    const { status, stdout, stderr } = run(
      verify(DROPPED, `--extra site --out no.csv --report no.html ${more}`),
    );
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/Of 200 people[\s\S]*thetakit plan .*--pilot [\s\S]*--trust-plan/);
    expect(["no.csv", "no.html"].map(path).filter(existsSync)).toEqual([]);
  },
);

test("the commands in a refusal make a plan that decides the cohort", () => {
  const commands = run(verify(DROPPED, "--group site")).stderr.match(/thetakit .*/g);
  const script = commands.map(
    (line) => `${line} --workers 1${line.startsWith("thetakit plan") ? " --examinees 100" : ""}`,
  );
  const { status, stderr } = spawnSync(
    "sh",
    ["-ec", ['thetakit() { "$NODE" "$MAIN" "$@"; }', ...script].join("\n")],
    {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, NODE: process.execPath, MAIN },
    },
  );
  expect(status, stderr).toBe(0);
  expect(existsSync(path("hit"))).toBe(false);
  expect(JSON.parse(read("plan-2.json"))).toMatchObject({ maxItems: 12, targets: { falseAlarm: 0.1 } });
  const again = "verify --bank pools-2.csv --plan plan-2.json --extra site --workers 1 --responses".split(
    " ",
  );
  expect(json([...again, DROPPED])).toHaveLength(200);
});

test("under --trust-plan it is decided, and a case report gives the rate among everyone in the file", () => {
  const retests = json(verify(DROPPED, "--extra site --trust-plan")).filter(
    ({ decision }) => decision === "retest",
  );
  const [first] = retests;
  expect(
    json(verify(DROPPED, `--extra site --trust-plan --person ${first.person} --report case.html`)),
  ).toEqual([first]);
  expect(read("case.html")).toContain(
    `Of 200 people decided, ${(retests.length / 2).toFixed(1)}% were asked to retest`,
  );
});

test("--group leaves the rows as they are, and its groups' names stay text", () => {
  const grouped = run(verify("steady.csv", "--group site --report groups.html --json"));
  const plain = json(verify("steady.csv", "--extra site"));
  expect(JSON.parse(grouped.stdout)).toEqual(plain.map(({ extra: _, ...row }) => row));
  const retests = plain.filter(({ decision, extra }) => decision === "retest" && /north/i.test(extra.site));
  expect(grouped.stderr).toMatch(
    new RegExp(`North +67 +67 +${retests.length} .*\n<b>South\\\\x1b .*\n\\(blank\\) +66`),
  );
  expect(read("groups.html")).toContain("&lt;b&gt;South");
  expect(read("groups.html")).not.toContain("<b>South");
});

test.each([
  [verify("steady.csv", "--extra site --group sites"), /no column "sites"/],
  [verify("steady.csv", `--extra site --group ${bank.items[0].id}`), /is an item/],
  ["verify --bank bank.csv --responses steady.csv --group site", /--group has no effect without --plan/],
])("refuses %s", (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a case report gives the score and the level that the test reported", () => {
  run("bank bank.csv --reserve 20 --out pools.csv");
  run(
    "build --bank pools.csv --length 20 --report-scale mean=500,sd=100,round=1 --levels Pass=500 --out t.json",
  );
  run("plan --test t.json --max-items 8 --false-alarm 0.2 --examinees 200 --workers 1 --out t-plan.json");
  const [{ initialScore }] = json(
    "verify --test t.json --plan t-plan.json --responses steady.csv --extra site --trust-plan --person p1 --report p1.html",
  );
  const scaled = Math.round(500 + 100 * initialScore);
  expect(read("p1.html")).toContain(`reported ${scaled}, ${scaled < 500 ? "Below " : ""}Pass.`);
});
