import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const { run } = workspace({
  "bank.csv": `id,a,b,D\n${Array.from({ length: 40 }, (_, k) => `i${k},1,${k / 10 - 2},1.7\n`).join("")}`,
});

test("segall prints every row of Tables 5 and 6 beside the paper's, the same with one worker or two", () => {
  const [one, two] = [1, 2].map(
    (workers) => run(`reproduce segall --examinees 50 --workers ${workers}`).stdout,
  );
  expect(two).toBe(one);
  expect(one).toMatch(/stand-in/);
  expect(one.match(/^(Score-based|Bayesian).*(\(\d+%\).*){3}$/gm)).toHaveLength(52);
  expect(one).toMatch(/^Bayesian, 0\.001 +30 .*\(25\.6\).*\(19\.8\).*\(1%\).*\(2%\).*\(7%\) +\w.*$/m);
  expect(one).not.toMatch(/NaN|undefined/);
});

test.each([
  ["reproduce nobody", /segall, cheng-liou/],
  ["reproduce segall --examinees 3", /from 50 to/],
  ["reproduce segall --small-bank bank.csv", /built-in battery/],
  ["reproduce cheng-liou --large-bank bank.csv --first-item none", /bank.csv: there is no item "none"/],
  ["reproduce cheng-liou --first-item i3", /--small-bank/],
])("%s is refused", (line, message) => {
  const { status, stderr, stdout } = run(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});
