import { evidenceMethods } from "@thetakit/detection/internal";
import { type CaseFile, caseFile, planHash, reporterOf } from "@thetakit/engine/internal";
import { fieldColumns, withExtraColumns, withGroupColumn } from "@thetakit/formats/internal";
import { InputError, mention, type PersonRecord } from "@thetakit/irt-core";
import { CohortTally, groupTable } from "@thetakit/report/internal";
import { assumedChangeNote, VERIFY_COLUMNS, type VerifiedPerson, verifyPeople } from "@thetakit/sim/internal";
import { recordSettings, streamRecords } from "../inputs/responses.js";
import { loadSource, sourceSettings } from "../inputs/source.js";
import { defineOperation, type Reported } from "../operation.js";
import { file, share, text, toggle } from "../settings/kinds.js";
import { needing } from "../settings/setting.js";
import { loadBasis } from "./verify/basis.js";
import { planAgain } from "./verify/plan-again.js";

export interface Verified {
  /** Of everyone who was verified. Between threads it keeps its figures, and loses its methods. */
  readonly tally: CohortTally;
  /** How many of the rows that were given out have each decision. */
  readonly decisions: ReadonlyMap<string, number>;
  /** Of the one person who was asked for, under a plan. */
  readonly caseFile?: CaseFile;
}

/** A row as it would be without a group. */
function withoutGroup(row: VerifiedPerson, extra: readonly string[]): VerifiedPerson {
  const kept = Object.entries(row.extra ?? {}).filter(([name]) => extra.includes(name));
  return { ...row, extra: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

export default defineOperation({
  settings: {
    ...sourceSettings,
    ...recordSettings,
    plan: file("a plan from `thetakit plan`; without one, nobody is decided"),
    ...needing(["plan"], {
      final: toggle("no more answers will come: report incomplete in place of continue"),
      group: text("column", "compare retest rates between the groups in this column; it changes no decision"),
      trustPlan: toggle("decide a cohort even if its change between the tests contradicts the plan"),
    }),
    baseRate: share(
      "share with help among all who took the initial test, or under a pass/fail plan of passers below the cut; gives probability",
    ),
    person: text("id", `this person alone; ${mention("report")} then writes their one-page case report`),
    method: text("name", "how evidence is weighed (default: the plan's, or ep)"),
  },
  lists: { Methods: evidenceMethods },
  about: "The result has a row for each person. See [Decisions](verification.md#3-decisions).",
  fields: {
    "person, initialItems, verificationItems": "Who, and how many answers on each occasion.",
    initialScore: "The score that the initial test reports, which sets the person's band.",
    logBayesFactor: "The weight of all the answers. Above 0, they are likelier with help than without.",
    probability: "The probability of help, with `--base-rate`. It changes no decision.",
    "decision, reason":
      "`confirmed`, `retest` or `continue`. With `--final`, `incomplete` takes the place of `continue`. It is empty without a plan, and for people whom the plan does not verify.",
    nextItem: "What to give, when the decision is `continue`.",
    decidedAfter: "How many verification answers the decision rests on.",
    "zChange, signedLikelihoodRatio, lzStar":
      "The [classical statistics](evidence.md#classical-statistics), which play no part in a decision.",
  },
  examples: [
    "verify --bank bank.csv --responses answers.csv --plan plan.json --final --out decisions.csv",
    "verify --bank bank.csv --responses answers.csv --plan plan.json --person 007 --report case.html",
    "verify --bank bank.csv --responses answers.csv --plan plan.json --group country --report cohort.html",
    "verify --test test.json --responses answers.csv --plan plan.json --base-rate 0.05 --json",
    "verify --bank bank.csv --responses answers.csv --population population.json --method laplace",
  ],
  isLong: true,
  hasRows: true,
  async run(settings, context): Promise<Verified> {
    const { final, baseRate, trustPlan, person, group, extra = [] } = settings;
    const { files, work, shell, warn } = context;
    const source = await loadSource(settings, context);
    const { bank, basis, design } = await loadBasis(settings, source, files);
    const plan = "bounds" in basis ? basis : undefined;
    const reading = { ...settings, extra: [...withGroupColumn(bank, extra, group)] };
    const isWanted = (one: { person: string }): boolean => person === undefined || one.person === person;
    const tally = new CohortTally(plan, group);
    const decisions = new Map<string, number>();
    let found: PersonRecord | undefined;

    async function* records(): AsyncGenerator<PersonRecord[]> {
      for await (const batch of streamRecords(reading, context, bank, design)) {
        context.onRecords?.(batch);
        if (person !== undefined) found ??= batch.find(isWanted);
        // Under a plan everyone is verified, since one person's decision holds only if their cohort fits.
        yield plan ? batch : batch.filter(isWanted);
      }
      const problem = `nobody here has the id "${person}"; ids are text, so leading zeros and letter case count`;
      if (person !== undefined && !found) throw new InputError({ file: settings.responses, problem });
    }
    function onContradiction(contradiction: string): void {
      tally.contradictsPlan = true;
      if (trustPlan || !shell || !plan) return;
      const problem = [
        `${contradiction}. Nothing was written.`,
        planAgain(reading, plan, source, shell),
        `To decide under this plan all the same, add ${mention("trustPlan")}.`,
      ].join("\n");
      throw new InputError({ file: settings.responses, problem });
    }
    async function* rows(): AsyncGenerator<VerifiedPerson[]> {
      const options = { ...work, final, baseRate, trustPlan, onContradiction, onWarning: warn };
      for await (const batch of verifyPeople(bank, basis, records(), options)) {
        tally.add(batch);
        const wanted = batch.filter(isWanted);
        for (const { decision } of wanted) {
          const name = decision ?? "without a decision";
          decisions.set(name, (decisions.get(name) ?? 0) + 1);
        }
        yield group === undefined ? wanted : wanted.map((row) => withoutGroup(row, extra));
      }
    }

    await context.takeRows(rows(), withExtraColumns(fieldColumns(VERIFY_COLUMNS), extra));
    if (!plan || !found) return { tally, decisions };
    const one = caseFile(bank, plan, found, { final });
    const initial = { theta: one.result.initialScore, se: null };
    const reported = source.test && reporterOf(source.test, bank).report(initial);
    return { tally, decisions, caseFile: { ...one, reported } };
  },
  report({ settings, warnings, output: { tally, caseFile: one } }, builders): Reported {
    const { plan } = tally;
    const ofPlan = plan && builders.planSettings(plan, planHash(plan));
    if (plan && one) {
      const report = builders.caseReport(one, plan, settings.trustPlan ? tally : undefined);
      return { report, seed: plan.seed, settings: ofPlan };
    }
    if (settings.person !== undefined)
      throw new InputError(
        `a case report explains a plan's decision: name the plan with ${mention("plan")} FILE`,
      );
    // A plan's report states that assumption in its own words.
    const others = warnings.filter((warning) => warning !== (plan && assumedChangeNote(plan)));
    return {
      report: { ...builders.cohortReport(tally), warnings: others },
      seed: plan?.seed,
      settings: { ...settings, ...ofPlan },
    };
  },
  afterword: ({ settings, output: { tally, decisions } }, { out }) => [
    settings.group !== undefined && groupTable(tally),
    out && `Wrote ${out}: ${[...decisions].map(([decision, people]) => `${people} ${decision}`).join(", ")}.`,
  ],
});
