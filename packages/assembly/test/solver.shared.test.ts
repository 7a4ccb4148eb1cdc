import { Random } from "@thetakit/irt-core";
import loadHighs from "highs";
import { expect, test, vi } from "vitest";
import { Solver } from "../src/solver.js";

test("HiGHS's memory does not grow over 30,000 solves, and a problem's solution does not depend on those before it", async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const solver = new Solver(await loadHighs());
  const { instance } = await instantiate.mock.results[0].value;
  instantiate.mockRestore();
  const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
  const random = new Random(1, "problems");
  // Four of ten items under a budget. The costs are full of ties, which a warm start would break its own way.
  const problems = Array.from({ length: 100 }, () => ({
    numCols: 10,
    numRows: 2,
    items: 10,
    binaries: 10,
    colCost: Array.from({ length: 10 }, () => random.integer(3) / 2),
    colLower: Array(10).fill(0),
    colUpper: Array(10).fill(1),
    rowLower: [4, 0],
    rowUpper: [4, 18 + random.integer(8)],
    matrix: {
      format: "csr",
      numRows: 2,
      numCols: 10,
      starts: [0, 10, 20],
      indices: Array.from({ length: 20 }, (_, k) => k % 10),
      values: Array.from({ length: 20 }, (_, k) => (k < 10 ? 1 : 1 + random.integer(9))),
    },
  }));
  const first = problems.map((problem) => String(solver.solve(problem)));
  const bytes = memory.buffer.byteLength;
  let changed = 0;
  for (let solve = 0; solve < 30_000; solve++) {
    const k = random.integer(problems.length);
    if (String(solver.solve(problems[k])) !== first[k]) changed++;
  }
  expect([changed, memory.buffer.byteLength]).toEqual([0, bytes]);
});
