import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { fitTimeModel } from "../src/times/time-model.js";

test("recovers the generating parameters when each person takes a third of the items", () => {
  const random = new Random(1, "times");
  const intensity = (item) => 3 + item / 20;
  const discrimination = (item) => 1.5 + (item % 3) / 2;
  const [starts, items, seconds] = [[0], [], []];
  for (let person = 0; person < 3000; person++) {
    const speed = 0.3 * random.normal();
    for (let item = 0; item < 30; item++) {
      if (random.uniform() > 1 / 3) continue;
      items.push(item);
      const time = Math.exp(intensity(item) - speed + random.normal() / discrimination(item));
      seconds.push(random.uniform() < 0.05 ? 0 : time);
    }
    starts.push(items.length, items.length);
  }
  const model = fitTimeModel(
    { starts: Int32Array.from(starts), items: Int32Array.from(items), seconds: Float64Array.from(seconds) },
    31,
  );
  expect(model.converged).toBe(true);
  expect(Math.abs(model.speedSd - 0.3)).toBeLessThan(0.015);
  for (let item = 0; item < 30; item++) {
    expect(Math.abs(model.intensity[item] - intensity(item))).toBeLessThan(0.08);
    expect(Math.abs(model.discrimination[item] / discrimination(item) - 1)).toBeLessThan(0.1);
  }
  expect(model.discrimination[30]).toBe(0);
});

test("converges when two long forms share one item", () => {
  const random = new Random(1, "linked forms");
  const [starts, items, seconds] = [[0], [], []];
  for (let person = 0; person < 200; person++) {
    const speed = 0.3 * random.normal() + 0.4 * (person % 2);
    for (let k = 0; k < 150; k++) {
      items.push(k === 0 ? 0 : k + 150 * (person % 2));
      seconds.push(Math.exp(4 - speed + 0.5 * random.normal()));
    }
    starts.push(items.length, items.length);
  }
  expect(fitTimeModel({ starts, items, seconds }, 300).converged).toBe(true);
});
