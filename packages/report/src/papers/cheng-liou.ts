import type { ChengLiouCondition, ChengLiouResult, ChengLiouRow, ClaimResult } from "@thetakit/sim";
import type { Report, Section, Table } from "../content.js";
import { ruleStyles, type SeriesStyles } from "../design/series.js";
import { exposureChart, mseByStageChart, precisionOverlapChart } from "../study/charts.js";
import { type RuleDescriptions, studyGlossary } from "../study/glossary.js";
import {
  count,
  decimal,
  people,
  percent,
  percentPlusMinus,
  plusMinus,
  STANDARD_ERRORS,
} from "../text/numbers.js";
import { capitalised, listed, withMinusSigns } from "../text/words.js";

const VERDICTS: Readonly<Record<ClaimResult["verdict"], { label: string; detail: string; phrase: string }>> =
  {
    holds: { label: "Holds", detail: "in every condition", phrase: "holding" },
    mixed: { label: "Mixed", detail: "holds in one, fails in another", phrase: "mixed" },
    unclear: { label: "Unclear", detail: "within simulation error", phrase: "too close to call" },
    fails: { label: "Fails", detail: "and holds nowhere", phrase: "failing" },
  };

function verdictCounts({ claims }: ChengLiouResult): (typeof VERDICTS.holds & { found: number })[] {
  return Object.entries(VERDICTS).map(([verdict, words]) => ({
    ...words,
    found: claims.filter((claim) => claim.verdict === verdict).length,
  }));
}

function chengLiouFinding(result: ChengLiouResult): string {
  const [holds, ...others] = verdictCounts(result);
  const rest = others.filter(({ found }) => found > 0).map(({ found, phrase }) => `${found} ${phrase}`);
  const banks = result.conditions.every(({ synthetic }) => synthetic)
    ? "synthetic banks like the paper's"
    : "these banks";
  return `On ${banks}, ${holds.found} of ${result.claims.length} claims hold in every condition${rest.length > 0 ? `, with ${listed(rest)}` : ""}.`;
}

function claimsTable({ claims }: ChengLiouResult): Table {
  const rows = claims.map(({ statement, verdict, factor, findings }) => {
    const where = (kind: string): string[] =>
      findings.filter((finding) => finding.verdict === kind).map(({ condition }) => condition);
    const exceptions = [
      ["Fails", where("fails")],
      ["Unclear", where("unclear")],
    ] as const;
    const told = exceptions
      .filter(([, conditions]) => conditions.length > 0)
      .map(
        ([word, conditions]) =>
          `${word}: ${conditions.length === findings.length ? "every condition" : withMinusSigns(conditions.join("; "))}.`,
      );
    return {
      Verdict: VERDICTS[verdict].label,
      Claim: statement + (factor === 1 ? "" : ` (within a factor of ${factor})`),
      Exceptions: told.join(" ") || "None",
    };
  });
  const note =
    "MSE is mean squared error, and χ² the imbalance of exposure. A claim is judged on the pair of rules least in its favour. A margin within two standard errors of zero is unclear.";
  return { kind: "table", title: "Each claim, tested", rows, note };
}

function marginsTable({ statement, verdict, measure, findings }: ClaimResult): Table {
  const places = measure === "chiSquare" ? 1 : 4;
  const rows = findings.map((finding) => ({
    Condition: withMinusSigns(finding.condition),
    Verdict: VERDICTS[finding.verdict].label,
    Rule: finding.rule,
    Figure: decimal(finding.value, places),
    Against: finding.rival,
    "Its figure": decimal(finding.rivalValue, places),
    Margin: plusMinus(finding.margin, finding.marginSe, places),
  }));
  return { kind: "table", title: `${VERDICTS[verdict].label}: ${statement}`, rows };
}

/** As the paper draws them: without people who have only right or only wrong answers, and without the opening item. */
function asInThePaper(row: ChengLiouRow): ChengLiouRow {
  const known = (values: readonly (number | null)[]): number[] => values.map((value) => value ?? Number.NaN);
  return {
    ...row,
    mseByStage: known(row.mixedMseByStage),
    mseByStageSe: known(row.mixedMseByStageSe),
    exposure: Object.fromEntries(row.sortedExposure.entries()),
  };
}

function conditionSection(condition: ChengLiouCondition, earlyStage: number, styles: SeriesStyles): Section {
  const { name, length, items, meanDifficulty, bank, results } = condition;
  const rows = results.map((row) => ({
    Rule: row.rule,
    "Mean squared error": plusMinus(row.mse, row.mseSe, 4),
    [`After ${earlyStage} items`]: plusMinus(
      row.mixedMseByStage[earlyStage - 1],
      row.mixedMseByStageSe[earlyStage - 1],
      3,
    ),
    Counted: percent(row.mixedShareByStage[earlyStage - 1]),
    "Early, everyone": plusMinus(row.mseByStage[earlyStage - 1], row.mseByStageSe[earlyStage - 1], 3),
    Overlap: percentPlusMinus(row.overlap, row.overlapSe),
    "Imbalance (χ²)": plusMinus(row.chiSquare, row.chiSquareSe, 1),
    "Paper's χ²": decimal(row.publishedChiSquare, 1),
  }));
  const drawn = results.map(asInThePaper);
  const stages = mseByStageChart(drawn, styles);
  const note = `${STANDARD_ERRORS} As in the paper, the error after ${earlyStage} items counts only people with a right and a wrong answer; the next columns give their share, and that error for everyone. The paper's banks are not public: compare the order of its χ² with ours, not the values.`;
  return {
    title: capitalised(withMinusSigns(name.replace("mean", "mean ability"))),
    lead: `Tests of ${length} items from a bank of ${count(items)} (${bank}), whose mean difficulty is ${decimal(meanDifficulty, 2)}.`,
    blocks: [
      precisionOverlapChart(results, styles),
      {
        ...stages,
        caption: `${stages.caption} As in the paper, a person counts once they have a right and a wrong answer.`,
      },
      exposureChart(drawn, styles),
      { kind: "table", title: "Beside the paper", rows, note, styles },
    ],
  };
}

/** The report of `reproduce cheng-liou`. */
export function chengLiouReport(result: ChengLiouResult, descriptions: RuleDescriptions = []): Report {
  const { conditions, examinees, earlyStage, warnings } = result;
  const rules = conditions[0].results.map(({ rule }) => rule);
  const styles = ruleStyles(rules);
  const isRough =
    2 * result.claims.filter(({ verdict }) => verdict === "unclear").length > result.claims.length;
  return {
    title: "Cheng and Liou (2003), reproduced: item selection",
    finding: chengLiouFinding(result),
    lead: `The paper's six rules in its ${conditions.length} conditions, each on ${people(examinees, "simulated")}. Its mei is the whole-test form, mei:information=test. The priced rule is thetakit's own, and has no part in the claims.${isRough ? " More people would settle more of them." : ""}`,
    highlights: verdictCounts(result).map(({ label, found, detail }) => ({
      label,
      value: count(found),
      detail,
    })),
    warnings,
    sections: [
      { title: "The paper's claims", blocks: [claimsTable(result)] },
      ...conditions.map((condition) => conditionSection(condition, earlyStage, styles)),
      {
        title: "How closely each claim holds",
        lead: "Each row has the pair of rules least in the claim's favour. The margin is the second figure, times any factor allowed, less the first.",
        blocks: result.claims.map(marginsTable),
      },
      studyGlossary(rules, descriptions),
    ],
  };
}
