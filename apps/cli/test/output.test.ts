import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { MAIN, workspace } from "./cli.js";

const { run, write, folder } = workspace({
  "bank.csv": "id,a,b,D\ni1,1,-1,1\ni2,1.2,0,1\ni3,1.4,1,1\n",
  "answers.csv": "person,i1,i2,i3\nAda,1,1,0\nBo,1,0,0\n",
  "terminal.cjs": "process.stdout.isTTY = true;",
});
const SCORE = "score --bank bank.csv --responses answers.csv";

describe.runIf(existsSync("/dev/full"))("a full disk gives its cause and exit code 1", () => {
  test.each([
    [SCORE, "stdout"],
    ["bank bank.csv --json", "stdout"],
    ["--help", "stdout"],
    [`${SCORE} --out /dev/full`, "/dev/full"],
  ])("%s", (line, place) => {
    const full = openSync("/dev/full", "w");
    const options = { cwd: folder, encoding: "utf8", stdio: ["ignore", full, "pipe"] };
    const { status, stderr } = spawnSync(process.execPath, [MAIN, ...line.split(" ")], options);
    closeSync(full);
    expect(status).toBe(1);
    expect(stderr.replace(/^warning: .*\n/gm, "")).toBe(`error: ${place}: no space left on device\n`);
  });
});

test("a reader that leaves early is no failure", async () => {
  const child = spawn(process.execPath, [MAIN, ...SCORE.split(" ")], { cwd: folder });
  child.stdout.destroy();
  const [stderr, exit] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect(exit).toEqual([0, null]);
  expect(stderr).not.toMatch(/error/i);
});

describe.each([
  ["a right-to-left override", "a\u202eb", "a\\u202eb"],
  ["other unseen characters", "a\u2067\u200b\u009b\u{e0041}b", "a\\u2067\\u200b\\u009b\\udb40\\udc41b"],
])("%s in an id stays text", (_, id, shown) => {
  const onTerminal = (line) => {
    write("people.csv", `person,i1,i2,i3\n${id},1,1,0\nمی\u200cرود,1,0,0\n`);
    const args = ["--require", "./terminal.cjs", MAIN, ...line.split(" ")];
    return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).stdout;
  };
  const line = "score --bank bank.csv --responses people.csv";

  test("in a table and in CSV on a terminal, where a joiner is kept; piped CSV is unchanged", () => {
    write("items.csv", `id,a,b,D\n${id},1,0,1\nمی\u200cرود,1,1,1\n`);
    for (const stdout of [onTerminal(line), onTerminal("bank items.csv --csv")]) {
      expect(stdout).toContain(shown);
      expect(stdout).toContain("می\u200cرود");
    }
    expect(run(line).stdout).toContain(id);
  });

  test("in JSON on a terminal, which keeps its meaning", () => {
    const stdout = onTerminal(`${line} --json`);
    expect(stdout).toContain(shown);
    expect(JSON.parse(stdout)[0].person).toBe(id);
  });

  test("in refusals of a file and of a flag", () => {
    write("twice.csv", `id,a,b,D\n${id},1,0,1\n${id},1,1,1\n`);
    expect(run("bank twice.csv").stderr).toContain(shown);
    expect(run(`bank bank.csv --${id}`).stderr).toContain(shown);
  });
});
