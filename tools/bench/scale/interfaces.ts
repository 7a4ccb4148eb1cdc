import { estimators } from "@thetakit/estimation/internal";
import { exposureControls, parseRule, rules } from "@thetakit/selection/internal";
import type { Browser } from "playwright-core";
import { chromiumPath } from "../../browser/chromium.js";
import type { BankShape } from "../banks.js";
import { withDashboard } from "../dashboard-page.js";
import { nextItemRates } from "../http.js";
import { measureProgram, thetakit } from "../programs.js";
import { duration, type Grid } from "../suite.js";
import { designFlags, mfiTests, type TestCase } from "../workloads.js";
import { BYTE, distance, ITEM_SET_UP, PILOT_TESTS, requestCost, secondsFor, testCost } from "./cost-model.js";
import { dashboardStudy } from "./dashboard-study.js";
import { DIMENSIONS, SHAPES } from "./shapes.js";

const PEOPLE = 2000;
const REQUESTS = 6000;
const BANK: BankShape = { size: 600 };

function cases(): [label: string, design: TestCase][] {
  const usual = mfiTests(BANK);
  const joint = mfiTests({ ...BANK, dimensions: DIMENSIONS }, "map");
  const specs = exposureControls.map(({ name, example }) => `mfi+${name}:${example}`);
  return [
    ...rules.map(({ name, dimensions }): [string, TestCase] =>
      dimensions === "several"
        ? [`\`${name}\`, ${DIMENSIONS} dimensions`, { ...joint, rule: name }]
        : [`\`${name}\``, { ...usual, rule: name }],
    ),
    ...specs.map((rule): [string, TestCase] => [`\`${rule}\``, { ...usual, rule }]),
    ...estimators
      .filter(({ name }) => name !== usual.estimator)
      .map(({ name }): [string, TestCase] => [`\`mfi\` with \`${name}\``, mfiTests(BANK, name)]),
    ...SHAPES.filter(
      ({ bank, length }) => length !== usual.length || bank.size !== BANK.size || bank.graded,
    ).map(({ heading, bank, length }): [string, TestCase] => [
      `\`mfi\`, ${heading}`,
      mfiTests(bank, "wle", length),
    ]),
  ];
}

function timeCell(seconds: number, expected: number): string {
  return `${duration(seconds)} (${distance(seconds, expected)})`;
}

async function rowsWith(browser?: Browser, url = ""): Promise<string[][]> {
  const startUp = measureProgram(thetakit("--version")).cpuSeconds;
  const rows: string[][] = [];
  for (const [label, design] of cases()) {
    const { rule, control } = parseRule(design.rule);
    const tests = PEOPLE + (rule.definition.tune || control ? PILOT_TESTS : 0);
    const study = startUp + secondsFor(ITEM_SET_UP * design.bank.size + tests * testCost(design));
    const command = thetakit("simulate", ...designFlags(design), "--examinees", PEOPLE, "--workers", 1);
    const { next, health, bytes } = await nextItemRates(design, REQUESTS);
    rows.push([
      label,
      timeCell(measureProgram(command).cpuSeconds, study),
      timeCell(1 / next, 1 / health + secondsFor(BYTE * bytes + requestCost(design))),
      browser ? timeCell(await dashboardStudy(browser, url, design, PEOPLE), study) : "",
    ]);
  }
  return rows;
}

export const scaleInterfaces: Grid = {
  name: "scale-interfaces",
  headings: ["Test", "CLI, 2,000 people", "HTTP, next item", "Dashboard, 2,000 people"],
  async *rows(): AsyncIterable<string[]> {
    yield* await (chromiumPath() === undefined ? rowsWith() : withDashboard(rowsWith));
  },
};
