import { ItemBank, summariseBank } from "@thetakit/irt-core";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { thinned } from "../src/charts/series-chart.js";
import {
  bankReport,
  blockHtml,
  chartSvg,
  decimal,
  mseByStageChart,
  precisionOverlapChart,
  reportHtml,
  ruleStyles,
  studyReport,
  wideBlocks,
} from "../src/internal.js";
import { rulesFinding } from "../src/study/finding.js";
import { HOSTILE, ruleResult } from "./samples.js";

const { document } = parseHTML("<html></html>");
const page = (report, provenance = {}) =>
  parseHTML(reportHtml(report, { version: "1.2.3", ...provenance }, document)).document;
const texts = (root, selector) => [...root.querySelectorAll(selector)].map((element) => element.textContent);

describe("a report", () => {
  const results = [ruleResult("mfi", 0.05, 0.3), ruleResult("nn", 0.07, 0.2)];

  test("opens with its finding, and ends with what reproduces it", () => {
    const report = studyReport([{ name: "", results }]);
    const html = page(report, {
      seed: 7,
      settings: { finalEstimator: "eap", rule: ["mfi", "nn"] },
      command: "thetakit simulate",
    });
    expect(html.querySelector("p").textContent).toBe(report.finding);
    const last = [...html.querySelectorAll("section")].at(-1);
    expect(texts(last, "dt")).toEqual(["Final estimator", "Rules", "Seed", "Version"]);
    expect(texts(last, "dd")).toEqual(["eap", "mfi, nn", "7", "thetakit 1.2.3"]);
  });

  test("shows users' names as text", () => {
    const conditions = [HOSTILE, "plain"].map((name) => ({
      name,
      results: [ruleResult(HOSTILE, 0.05, 0.3), results[1]],
      settings: { bank: name },
    }));
    const html = page(studyReport(conditions), { settings: { [HOSTILE]: HOSTILE }, command: HOSTILE });
    expect(html.querySelectorAll("script, img")).toHaveLength(0);
    expect(texts(html, "tbody th")).toContain(HOSTILE);
    expect(html.querySelector("[role=img]").getAttribute("aria-label")).toContain(HOSTILE);
  });

  test("stays small with 20,000 items", () => {
    const items = Array.from({ length: 20_000 }, (_, k) => ({
      id: `I${k}`,
      a: 0.5 + (k % 97) / 50,
      b: k / 4000 - 2.5,
      D: 1,
    }));
    const bank = new ItemBank(items);
    const exposure = Object.fromEntries(items.map(({ id }, k) => [id, 1 / (k + 1)]));
    const reports = [
      bankReport(bank, summariseBank(bank)),
      studyReport([{ name: "", results: results.map((result) => ({ ...result, exposure })) }]),
    ];
    for (const report of reports)
      expect(reportHtml(report, { version: "1" }, document).length).toBeLessThan(300_000);
  });

  test("draws nothing undefined for one person and one item", () => {
    const lone = {
      ...ruleResult("mfi", 0, 0),
      examinees: 1,
      mseSe: Number.NaN,
      mseByStage: [0],
      mseByStageSe: [Number.NaN],
      exposure: { A: 1 },
    };
    const bank = new ItemBank([{ id: "A", a: 1, b: 0, D: 1 }]);
    for (const report of [
      studyReport([{ name: "", results: [lone] }]),
      bankReport(bank, summariseBank(bank)),
    ])
      expect(page(report).body.innerHTML).not.toMatch(/NaN|undefined|Infinity/);
  });
});

describe("charts", () => {
  test("an interval spans 1.96 standard errors to each side", () => {
    const results = [
      { ...ruleResult("mfi", 0.05, 0.3), mseSe: 0.01, overlapSe: 0 },
      { ...ruleResult("nn", 0.1, 0.2), mseSe: 0, overlapSe: 0 },
    ];
    const svg = parseHTML(chartSvg(precisionOverlapChart(results), { document })).document;
    const bar = svg.querySelector('g[stroke="#d55e00"] line');
    const heightOf = (fill) =>
      Number(
        /,([\d.]+)\)/.exec(
          [...svg.querySelectorAll(`g[fill="${fill}"] path`)].at(-1).getAttribute("transform"),
        )[1],
      );
    const pixelsPerUnit = (heightOf("#d55e00") - heightOf("#009e73")) / 0.05;
    expect((bar.getAttribute("y1") - bar.getAttribute("y2")) / pixelsPerUnit).toBeCloseTo(2 * 1.96 * 0.01, 3);
  });

  test("an SVG file has its words and fixed colours", () => {
    const svg = chartSvg(mseByStageChart([ruleResult("mfi", 0.05, 0.3), ruleResult("nn", 0.07, 0.2)]), {
      document,
    });
    expect(texts(parseHTML(svg).document, "text")).toEqual(
      expect.arrayContaining(["How fast the error falls", "mfi", "nn", "Items answered"]),
    );
    expect(svg).not.toContain("var(");
  });

  test("a usual rule keeps its style in any company, and no two rules share one", () => {
    const crowd = ["mfi:theta=1", ...Array.from({ length: 40 }, (_, k) => `rule${k}`), "nn", "mfi"];
    const styles = ruleStyles(crowd);
    for (const rule of ["mfi", "nn"]) expect(styles.get(rule)).toEqual(ruleStyles([rule]).get(rule));
    expect(new Set([...styles.values()].map((style) => JSON.stringify(style))).size).toBe(crowd.length);
  });

  test("thinning keeps both ends, in order", () => {
    const kept = thinned([...Array(20_000).keys()]);
    expect([kept[0], kept[1], kept.at(-1)]).toEqual([0, 1, 19_999]);
    expect(kept.every((value, k) => k === 0 || value > kept[k - 1])).toBe(true);
  });

  test("no chart is left alone in half a row", () => {
    const [half, table] = [{ kind: "chart" }, { kind: "table" }];
    expect(wideBlocks([half, half, half, table, half, half])).toEqual([
      true,
      false,
      false,
      true,
      false,
      false,
    ]);
  });
});

describe("findings", () => {
  test("name the rule that cuts overlap for little error", () => {
    const results = [
      ruleResult("mfi", 0.05, 0.3),
      ruleResult("priced", 0.054, 0.18),
      ruleResult("random", 0.2, 0.001),
    ];
    expect(rulesFinding(results)).toMatch(
      /“mfi”.*“priced” cuts the overlap between tests from 30% to 18%, for about 8% more squared error\./,
    );
  });

  test("lead with length when one rule's tests are far longer", () => {
    const results = [ruleResult("mfi", 0.09, 0.3), { ...ruleResult("oid", 0.04, 0.2), meanLength: 9 }];
    expect(rulesFinding(results)).toMatch(
      /“mfi” gives the shortest tests, averaging 3.0 items .* 0.30; “oid” takes 9.0 items .* 0.20/,
    );
  });

  test("compare a sweep's curves between their points", () => {
    // At 20% overlap, midway along both, the errors are 0.06 and 0.08.
    const curve = (name, errors) =>
      [0.1, 0.3].map((overlap, k) => ({ ...ruleResult(`${name}:${k}`, errors[k], overlap), curve: name }));
    expect(rulesFinding([...curve("nn", [0.1, 0.06]), ...curve("priced", [0.07, 0.05])])).toBe(
      "The rule “priced” is the most precise at every overlap from 10% to 30%; at 20% its squared error is 25% below that of “nn”.",
    );
  });

  test("name the control that a sweep added, and the setting behind a highlight", () => {
    const point = (curve, rule, mse, overlap) => ({ ...ruleResult(rule, mse, overlap), curve });
    const results = [
      point("mfi", "mfi", 0.051, 0.3),
      point("mfi", "mfi+sympson-hetter:max-exposure=0.125", 0.071, 0.1),
      point("priced", "priced:overlap=0.3", 0.05, 0.3),
      point("priced", "priced:overlap=0.11", 0.069, 0.11),
    ];
    const { finding, highlights } = studyReport([{ name: "", results }]);
    expect(finding).toMatch(/from 11% to 30%.* “mfi with Sympson-Hetter”, a gap that chance could explain/);
    expect(highlights[0].detail).toContain("by priced (30% overlap limit)");
    expect(highlights[1].detail).toContain("by mfi with Sympson-Hetter (12.5% cap)");
  });

  test("give a warning as a sentence without flags", () => {
    expect(blockHtml({ kind: "warnings", lines: ["try more people (--examinees)"] })).toContain(
      "<li>Try more people.</li>",
    );
  });

  test("do not pass off a poor trade as a good one", () => {
    expect(rulesFinding([ruleResult("mfi", 0.05, 0.3), ruleResult("random", 0.2, 0.1)])).toContain(
      "less overlap comes dear",
    );
  });

  test("claim no cut in overlap that chance explains", () => {
    const results = [ruleResult("mfi", 0.05, 0.3), { ...ruleResult("nn", 0.07, 0.25), overlapSe: 0.05 }];
    expect(rulesFinding(results)).toMatch(/“mfi” gives the most precise scores, and no other/);
  });

  test("call an error that chance explains no cost, and name no winner of it", () => {
    const results = [ruleResult("mfi", 0.05, 0.3), ruleResult("priced", 0.052, 0.18)];
    const { finding, highlights } = studyReport([{ name: "", results }]);
    expect(finding).toContain("with 4% more squared error, a gap that chance could explain");
    expect(highlights[0].detail).toContain("within chance of another");
    expect(studyReport(["a", "b"].map((name) => ({ name, results }))).finding).toMatch(
      /no one rule stands out for the lowest error, and “priced” always has the least overlap/,
    );
  });

  test("compare no errors when all are zero", () => {
    expect(rulesFinding([ruleResult("mfi", 0, 1), ruleResult("nn", 1e-20, 1)])).toContain(
      "no error to compare",
    );
  });

  test("take length as a sweep's cost when tests stop at a standard error", () => {
    const curve = (name, lengths) =>
      [0.1, 0.3].map((overlap, k) => ({
        ...ruleResult(`${name}:${k}`, 0.09, overlap),
        meanLength: lengths[k],
        curve: name,
      }));
    const report = studyReport([
      { name: "", results: [...curve("random", [32, 32]), ...curve("mfi", [13, 9])] },
    ]);
    expect(report.finding).toMatch(
      /“mfi” gives the shortest tests .* 11.0 items where “random” needs 32.0\.$/,
    );
    expect(report.sections[0].blocks[0].title).toBe("Length against overlap");
  });

  test("say whether a cap held", () => {
    // Among 900 people, a rate of 25% has a standard error of 1.4 points.
    const leadOf = (maxExposure) =>
      studyReport([
        { name: "", results: [{ ...ruleResult("priced:max-exposure=0.25", 0.05, 0.2), maxExposure }] },
      ]).lead;
    expect(leadOf(0.28)).toContain("The cap on exposure held");
    expect(leadOf(0.5)).toContain("A cap did not hold: the highest exposure was 50%");
  });

  test("lead a pass/fail study with what it gets right, and why tests ended", () => {
    const classification = { accuracy: 0.93, accuracySe: 0.008, falsePass: 0.06, falseFail: 0.08 };
    const result = {
      ...ruleResult("mfi", 0.05, 0.3),
      classification,
      stopReasons: { classified: 800, length: 100 },
    };
    const { finding, sections } = studyReport([{ name: "", results: [result] }]);
    expect(finding).toContain("puts 93.0% ±0.8 of people on the right side of the cut");
    expect(sections[0].blocks.slice(0, 2)).toMatchObject([
      { title: "Pass or fail" },
      { rows: [{ "Clearly passed or failed": "800", "Reached the most items": "100" }] },
    ]);
  });

  test("give the share of people that a bank measures well", () => {
    // 100 Rasch items at 0 have information 100·P·Q, which is 10 at θ = ±2.063: 96% of a standard normal.
    const bank = new ItemBank(Array.from({ length: 100 }, (_, k) => ({ id: `I${k}`, a: 1, b: 0, D: 1 })));
    expect(bankReport(bank, summariseBank(bank)).finding).toContain("can measure 96% of");
  });

  test("write no negative zero", () => {
    expect([decimal(-0.001, 2), decimal(-0.5, 1), decimal(null, 1)]).toEqual(["0.00", "−0.5", "–"]);
  });
});
