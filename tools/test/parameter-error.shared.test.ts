import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const STUDY = fileURLToPath(new URL("../studies/parameter-error.ts", import.meta.url));

test("after a 3PL calibration on 500 people, 95% intervals of 20-item mfi tests cover only with the allowance", () => {
  const printed = execFileSync(process.execPath, ["--import=tsx", STUDY, "--calibrations=6"], {
    encoding: "utf8",
  });
  const coverage = (label) => Number(printed.match(`wle, ${label} the allowance: ([\\d.]+)`)[1]);
  expect(Math.abs(coverage("with") - 0.95)).toBeLessThan(0.02);
  expect(coverage("without")).toBeLessThan(0.93);
});
