import { expect, test } from "vitest";
import { createJobHost, pause, Runner } from "../src/internal.js";

const slowly = (name, work) => ({
  name,
  prepare: async (setup) => async (input) => {
    await pause();
    return work(setup, input);
  },
});
const inputs = Array.from({ length: 100 }, (_, k) => k);

test("a worker runs the jobs of every list, and outputs arrive in order", async () => {
  const [add, multiply] = [slowly("add", (a, b) => a + b), slowly("multiply", (a, b) => a * b)];
  const host = createJobHost([add], [multiply]);
  let shared = 0;
  const counting = { ...host, run: (...args) => ++shared && host.run(...args) };
  const outputs = [];
  await new Runner([() => counting]).map(multiply, 3, inputs, (output) => void outputs.push(output));
  expect(outputs).toEqual(inputs.map((k) => 3 * k));
  expect(shared).toBeGreaterThan(0);
  expect(() => createJobHost([add], [add])).toThrow('two jobs are named "add"');
});

test("an error raised on a worker keeps its class", async () => {
  let refused: number | undefined;
  const job = slowly("refuse", (_, input) => {
    if (input === refused) throw new RangeError(`not ${input}`);
  });
  const worker = {
    ...createJobHost([job]),
    async run(_, input) {
      refused ??= input;
      throw new Error("as cloned between threads");
    },
  };
  await expect(new Runner([() => worker]).map(job, 0, inputs, () => {})).rejects.toThrow(RangeError);
});
