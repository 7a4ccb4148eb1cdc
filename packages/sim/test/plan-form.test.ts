import { parsePlan, planHash, prepareVerification, withReserved } from "@thetakit/engine/internal";
import { AnswerList } from "@thetakit/irt-core/internal";
import { beforeAll, expect, test } from "vitest";
import { checkPlan, chooseReserved, makePlan, paperBank, simulateCohort } from "../src/internal.js";

const whole = paperBank("reading");
const reserved = chooseReserved(whole, 40, []);
const bank = withReserved(whole, reserved);
const form = reserved.slice(0, 12).reverse();
const settings = { form, initialLength: 10, falseAlarm: 0.15, examinees: 100 };
const idsOf = ({ items, length }) => Array.from({ length }, (_, k) => bank.items[items[k]].id);

let plan = null;
let cohort = null;
beforeAll(async () => {
  plan = await makePlan(bank, settings);
  cohort = await simulateCohort(bank, plan, { examinees: 40, baseRate: 0.5 });
});

function decide({ person, initial }, answers, rules = plan) {
  const verification = new AnswerList();
  for (const [item, response] of answers) verification.push(item, response);
  const run = prepareVerification(bank, rules);
  run.replay(person, initial, verification, [], { noneSkipped: true });
  return run.result({ final: true });
}
const pairsOf = ({ verification: { items, responses, length } }) =>
  Array.from({ length }, (_, k) => [items[k], responses[k]]);

test("everyone gets the whole form in its order, and the saved plan holds it", () => {
  expect(new Set(cohort.map(({ verification }) => String(idsOf(verification))))).toEqual(
    new Set([String(form)]),
  );
  expect([plan.authenticItems, plan.minItems, plan.maxItems]).toEqual([12, 12, 12]);
  expect(parsePlan(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  expect(planHash({ ...plan, form: form.toReversed() })).not.toBe(planHash(plan));
});

test("the order of a file changes no decision, and part of a form decides nobody", () => {
  for (const member of cohort.slice(0, 5)) {
    const answers = pairsOf(member);
    expect(decide(member, answers.toReversed())).toEqual(decide(member, answers));
    expect(decide(member, answers.slice(1)).decision).toBe("incomplete");
  }
});

test("answers to another form are refused", () => {
  const answers = [...pairsOf(cohort[0]), [bank.indexOf(reserved[20]), 1]];
  expect(() => decide(cohort[0], answers)).toThrow("not on the plan's form");
});

test("after a withdrawal people are decided, whether or not they were given the item", async () => {
  const checked = await checkPlan(bank, plan, { examinees: 100 }, { withdrawn: [form[3]] });
  expect([checked.authenticItems, checked.incomplete]).toEqual([11, 0]);
  const answers = pairsOf(cohort[0]);
  expect(decide(cohort[0], answers, checked).decidedAfter).toBe(12);
  expect(decide(cohort[0], answers.toSpliced(3, 1), checked).decidedAfter).toBe(11);
});

test.each([
  [{ form: [bank.items[bank.pool("initial")[0]].id] }, "not in the bank's verification pool"],
  [{ maxExposure: 0.5 }, "everyone gets the same form"],
  [{ minItems: 13 }, "the form's length is 12"],
])("%j is refused", async (change, message) => {
  await expect(makePlan(bank, { ...settings, ...change })).rejects.toThrow(message);
});
