import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { BankMonitor } from "../src/internal.js";

export const formOf = (length, change = (_k) => ({})) =>
  new ItemBank(
    Array.from({ length }, (_, k) => ({
      id: `q${k}`,
      a: 1 + (k % 3) / 2,
      b: (3 * k) / (length - 1) - 1.5,
      D: 1,
      ...change(k),
    })),
  );

/** Everyone answers the whole of `bank`. `alter` may change an answer, given the person's number and a uniform of theirs. */
export function monitorForm(bank, options) {
  const { people, seed = 1, believed = bank, timed, falseAlarm, population, alter } = options;
  const { meanAt = () => 0, speedAt = () => 0 } = options;
  const random = new Random(seed, "cohort");
  const monitor = new BankMonitor(believed, { falseAlarm, population });
  const items = Int32Array.from(bank.items.keys());
  const starts = Int32Array.of(0, bank.size, bank.size);
  const [responses, seconds] = [new Int32Array(bank.size), new Float64Array(bank.size)];
  for (let person = 1; person <= people; person++) {
    const abilities = bank.dimensions.map(() => meanAt(person) + random.normal());
    const [speed, luck] = [speedAt(person) + 0.2 * random.normal(), random.uniform()];
    for (const item of items) {
      const response = drawResponse(bank.curves[item], bank.abilityAlong(item, abilities), random.uniform());
      // Whole seconds, skewed by rapid guesses, and unknown now and then.
      const kind = timed ? random.uniform() : 0;
      const time =
        kind < 0.02 ? 0 : kind < 0.05 ? 2 : Math.exp(3 + (item % 4) / 3 - speed + 0.5 * random.normal());
      const answer = { response, time };
      alter?.(answer, item, person, luck);
      responses[item] = answer.response;
      seconds[item] = Math.ceil(answer.time);
    }
    monitor.add({ starts, items, responses, seconds: timed ? seconds : undefined });
  }
  return monitor.items();
}

export const flagsOf = (items) =>
  items.filter(({ flagged }) => flagged).map(({ id, change }) => `${id} ${change}`);
