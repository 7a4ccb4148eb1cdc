import {
  type FrozenTest,
  parseDesign,
  prepareDesign,
  Reporter,
  type ScoreTable,
  savedDesign,
  scoreTable,
} from "@thetakit/engine/internal";
import { checkScale, estimatorSettings, marginalOf, type NormalPrior } from "@thetakit/estimation/internal";
import { csvTable } from "@thetakit/formats/internal";
import { InputError, type ItemBank, itemsOf, mention, quoted, suggestion } from "@thetakit/irt-core/internal";
import { NO_ITEM } from "@thetakit/selection/internal";
import { formSettings, loadForm } from "../inputs/form.js";
import { reportingOf, reportingSettings } from "../inputs/reporting.js";
import { loadSource, type Source, sourceSettings } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { anyNumber, file, list, positiveNumber } from "../settings/kinds.js";
import { idleWhen } from "../settings/setting.js";

function listedForm(bank: ItemBank, ids: readonly string[], setting: string): number[] {
  const seen = new Set<string>();
  return ids.map((id) => {
    const item = bank.indexOf(id);
    if (item >= 0 && seen.size < seen.add(id).size) return item;
    const known = bank.items.map((each) => each.id);
    const fault = item >= 0 ? " twice" : `, which is not in the bank${suggestion(id, known)}`;
    throw new InputError({ setting, problem: `names ${quoted(id)}${fault}` });
  });
}

/** The scored items that a frozen test gives, which must be the same for everyone. */
async function frozenForm(bank: ItemBank, test: FrozenTest): Promise<number[]> {
  const run = await prepareDesign(bank, parseDesign(savedDesign(test)), { seed: test.seed });
  const withdrawn = test.withdrawn.map((id) => run.catalogue.indexOf(id));
  const [form, ...others] = ["none right", "all right", "every other"].map((person, k) => {
    run.start(person, withdrawn);
    for (let item = run.next(); item !== NO_ITEM; item = run.next()) {
      const top = (bank.curves[item]?.categories ?? 1) - 1;
      run.record(item, top * (k < 2 ? k : run.answers.length % 2));
    }
    return itemsOf(run.answers);
  });
  if (others.every((other) => `${other.toSorted()}` === `${form.toSorted()}`)) return form;
  throw new InputError({
    setting: "test",
    problem:
      "gives different people different items, so a summed score has no one meaning; a table needs a fixed form",
  });
}

/** The population on the form's one dimension. */
function populationOf({ bank, population, bankPopulation }: Source, form: readonly number[]): NormalPrior {
  const measured = new Set(form.flatMap((item) => bank.loadings[item].map(({ dimension }) => dimension)));
  const names = [...measured].map((dimension) => bank.dimensions[dimension]);
  if (names.length > 1)
    throw new InputError(
      `a table is for one dimension, but the form measures ${names.join(", ")}; name the items of one with ${mention("items")}`,
    );
  const stated = population ?? bankPopulation;
  return stated ? marginalOf(stated, names[0]) : { mean: 0, sd: 1 };
}

export default defineOperation({
  settings: {
    ...sourceSettings,
    ...idleWhen(({ test }) => test !== undefined && `has no effect: ${mention("test")} has its own form`, {
      ...formSettings,
      form: file("the form: a table of item ids, as `thetakit assemble` writes"),
      ...idleWhen(({ form }) => form !== undefined && `has no effect: ${mention("form")} names the items`, {
        items: list("ids", "or the form's items (default: all of the bank's initial pool)"),
      }),
    }),
    priorMean: anyNumber("mean ability of the people who take the form (default: the population's, or 0)"),
    priorSd: positiveNumber("its SD (default: the population's, or 1)"),
    ...reportingSettings,
  },
  examples: [
    "score-table --bank form.csv --report-scale mean=500,sd=100,round=10 --out table.csv",
    "score-table --bank bank.csv --items M001,M002,M003,M004 --levels Pass=0.5 --report table.html",
    "score-table --bank bank.csv --form forms.csv --form-id 2",
    "score-table --test form.json --json",
  ],
  fields: {
    items: "The ids of the form's items.",
    table:
      "A row for each `sum`: the posterior mean `theta` and SD `se`, the `share` of people who get it, and `scaled`, `scaledSe` and `level` if asked for.",
    reliability: "The share of the variance of ability that the table's scores explain.",
    classification:
      "Null without levels. Else `accuracy`, `consistency` and `kappa`, and `levels`, each with `name`, `from`, `leastSum`, `share`, `trueShare`, and those three figures for its `cut`.",
  },
  async run(settings, context): Promise<ScoreTable> {
    const source = await loadSource(settings, context);
    const { bank, test } = source;
    const ids = settings.items ?? (await loadForm(settings, context.files));
    const listed = ids ? listedForm(bank, ids, settings.items ? "items" : "form") : bank.pool("initial");
    const form = test ? await frozenForm(bank, test) : listed;
    if (form.length === 0) throw new InputError(`the form has no items; name them with ${mention("items")}`);
    const { mean, sd } = populationOf(source, form);
    const prior = { mean: settings.priorMean ?? mean, sd: settings.priorSd ?? sd };
    const estimation = estimatorSettings(bank, { prior });
    checkScale(bank, estimation, true);
    if (test)
      context.warn(
        "the frozen test scores the pattern of answers, so its scores and levels can differ from these",
      );
    return scoreTable(bank, form, prior, new Reporter(reportingOf(settings, test), estimation.range));
  },
  warnings: ({ classification }) =>
    (classification?.levels ?? []).map(
      ({ name, leastSum }) =>
        leastSum === null && `no summed score on this form earns the level ${quoted(name)}`,
    ),
  json: (output) => output,
  csv: ({ table }) => csvTable(Object.keys(table[0]), table.map(Object.values)),
  report: ({ output }, { scoreTableReport }) => ({ report: scoreTableReport(output) }),
});
