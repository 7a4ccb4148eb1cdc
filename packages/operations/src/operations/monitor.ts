import { type FrozenTest, parseDesign, savedDesign, testItems, testsOf } from "@thetakit/engine/internal";
import { marginals } from "@thetakit/estimation/internal";
import { BASELINE_ANSWERS, BankMonitor, DEFAULT_MONITOR_FALSE_ALARM } from "@thetakit/forensics/internal";
import { csvTable, fieldColumns } from "@thetakit/formats/internal";
import { InputError, type ItemBank, mention, ruleText } from "@thetakit/irt-core/internal";
import {
  capOf,
  count,
  counted,
  isWithinCap,
  type MonitorResult,
  monitorText,
} from "@thetakit/report/internal";
import { streamTimedAnswers, timedAnswerSettings } from "../inputs/responses.js";
import { resolveAbilities } from "../inputs/saved-files.js";
import { loadSource, type Source, sourceSettings } from "../inputs/source.js";
import { defineOperation, type Shell } from "../operation.js";
import { share } from "../settings/kinds.js";

/** With more of the judged items flagged than this, the people are likelier to have changed than the items. */
const MANY_FLAGGED = 0.25;
const CSV_FIELDS = [
  ...["id", "answers", "exposure", "cap", "overCap"],
  ...["judged", "flagged", "change", "since", "flaggedAt", "p"],
] as (keyof Omit<MonitorResult["items"][number], "changes" | "periods">)[];

/** By item. Those that everyone must get have no cap. */
async function capsOf(bank: ItemBank, test?: FrozenTest, stated?: number): Promise<(number | null)[]> {
  const caps = bank.items.map(() => stated ?? null);
  for (const part of test ? testsOf(parseDesign(savedDesign(test))) : []) {
    const cap = stated ?? capOf(ruleText(part.rule));
    if (cap === undefined) continue;
    const { candidates, fixedItems } = await testItems(bank, part);
    for (const item of candidates) caps[item] = cap;
    for (const item of fixedItems) caps[item] = null;
  }
  return caps;
}

function startingPopulation({
  bank,
  population,
  bankPopulation,
}: Source): { mean: number; sd: number }[] | undefined {
  const moments = population ? resolveAbilities(bank, population) : bankPopulation;
  return moments && marginals(moments);
}

function withdrawCommand(shell: Shell, ids: readonly string[], test = "test.json"): string {
  const out = shell.unusedName(test.replace(/(-\d{1,2})?\.json$/i, ""), "json");
  return shell.commandLine("withdraw", { out }, [test, ...ids]);
}

export default defineOperation({
  settings: {
    ...sourceSettings,
    ...timedAnswerSettings,
    responses: {
      ...timedAnswerSettings.responses,
      description: "the answers, with people in the order tested",
    },
    falseAlarm: share(
      `the chance of flagging any unchanged item, over the whole bank and all time (default: ${DEFAULT_MONITOR_FALSE_ALARM})`,
    ),
    maxExposure: share("the cap to hold exposure against (default: that of the frozen test's rule)"),
  },
  about:
    "It goes through tests in the order given, [compares each item with its own past](monitoring.md), and ends with the `withdraw` command for those that changed. Its CSV has a row for each item.",
  fields: {
    "people, falseAlarm, hasTimes":
      "The number of tests, the rate that was allowed, and whether times were used.",
    items:
      "In the bank's order. Each has `id`, `answers`, `exposure` (among people who answered anything), `cap`, `overCap` (by more than chance), `withdrawn`, `judged` (false with too few answers), `flagged`, and the fields below.",
    "change, flaggedAt, since":
      "An item's first change: `easier`, `quicker` or `harder`; the person with whose test it was flagged; and the person with whom it likeliest began. People count from 1. All are null without a flag.",
    p: "A false-alarm rate at which the item is flagged. For an item without a flag, it is the least such rate.",
    changes:
      "Every change of the item, with those three fields and the periods `before` and `after` it began.",
    periods:
      "A flagged item's history. A period runs `from` one person `to` another, and has the mean `score` as a share of full marks, what the bank `expected` of those people, their `seconds` at one speed, `scoreSe` and `secondsSe`.",
    "withdraw, command": "The flagged items that are still given, and the command that withdraws them.",
  },
  examples: [
    "monitor --test test.json --responses answers.csv --report monitor.html",
    "monitor --bank bank.csv --responses answers.csv --times seconds.csv --max-exposure 0.2 --out items.csv",
  ],
  isLong: true,
  async run(settings, context): Promise<MonitorResult> {
    const { falseAlarm = DEFAULT_MONITOR_FALSE_ALARM, maxExposure } = settings;
    const source = await loadSource(settings, context);
    const { bank, test } = source;
    const caps = await capsOf(bank, test, maxExposure);
    const monitor = new BankMonitor(bank, { falseAlarm, population: startingPopulation(source) });
    for await (const columns of streamTimedAnswers(settings, context, bank, { design: test?.design })) {
      monitor.add(columns);
      context.work?.onProgress?.(`${count(monitor.people)} tests read so far`, 0, 1);
    }
    const { people, tested, repeats, hasTimes } = monitor;
    if (repeats.count > 0)
      context.warn(
        `passed over ${counted(repeats.count, "record")} with the same items and times as an earlier one`,
      );
    const withdrawn = new Set(test?.withdrawn);
    const items = monitor.items().map((item, k) => {
      const cap = caps[k];
      const overCap = cap !== null && !isWithinCap(item.exposure, cap, tested);
      return { ...item, cap, overCap, withdrawn: withdrawn.has(item.id) };
    });
    if (!items.some(({ judged }) => judged))
      throw new InputError({
        file: settings.responses,
        problem: `no item can be judged yet: each needs more than ${BASELINE_ANSWERS} answers, as a past to compare with`,
      });
    if (bank.hasCrossLoadings)
      context.warn("items that load on several dimensions are judged by their times alone");
    const withdraw = items.filter((item) => item.flagged && !item.withdrawn).map(({ id }) => id);
    const command =
      context.shell && withdraw.length > 0 ? withdrawCommand(context.shell, withdraw, settings.test) : null;
    return { people, falseAlarm, hasTimes, isFrozen: test !== undefined, items, withdraw, command };
  },
  warnings: ({ items }) => [
    items.filter(({ flagged }) => flagged).length >
      MANY_FLAGGED * items.filter(({ judged }) => judged).length &&
      `over a quarter of the judged items are flagged. Before withdrawing them, check that ${mention("responses")} is in the order tested, and whether the people or the delivery changed`,
  ],
  json: ({ isFrozen: _, ...result }) => result,
  csv: ({ items }) => csvTable(CSV_FIELDS, items.map(fieldColumns(CSV_FIELDS).cells)),
  text: monitorText,
  report: ({ output }, { monitorReport }) => ({ report: monitorReport(output) }),
});
