import { marginalOf } from "@thetakit/estimation/internal";
import { DEFAULT_FALSE_ALARM, type Screening, screenCohort } from "@thetakit/forensics/internal";
import { readCompromised, screeningCsv } from "@thetakit/formats/internal";
import { InputError, mention, quoted } from "@thetakit/irt-core/internal";
import { counted, screeningWarnings } from "@thetakit/report/internal";
import { timedAnswerSettings } from "../inputs/responses.js";
import { loadSittings } from "../inputs/sittings.js";
import { loadSource, sourceSettings } from "../inputs/source.js";
import { tableFile } from "../inputs/tables.js";
import { defineOperation, type Reported } from "../operation.js";
import { file, numberOf, parsed, text } from "../settings/kinds.js";
import { needing } from "../settings/setting.js";

/** Pairs grow as the square of this, and a cohort of this size takes hours. */
const MOST_PEOPLE = 200_000;
const LARGEST_FALSE_ALARM = 0.1;

/** Everyone's results, and the person who was asked for. */
export type Screened = Screening & { readonly person?: string };

/** What concerns that person, or their pair. */
function narrowed({ person, ...screening }: Screened): Screening {
  if (person === undefined) return screening;
  const { people, pairs, clusters, pair } = screening;
  return {
    ...screening,
    people: people.filter((own) => own.person === person || own.person === pair?.second),
    pairs: pairs.filter(({ first, second }) => first === person || second === person),
    clusters: clusters.filter((cluster) => cluster.people.includes(person)),
  };
}

export default defineOperation({
  settings: {
    ...sourceSettings,
    ...timedAnswerSettings,
    compromised: file("items that may have leaked: an id on each line, or the columns id and compromised"),
    group: text(
      "column",
      "compare the flagged share between the groups in this column; it changes no finding",
    ),
    falseAlarm: parsed(
      "share",
      `the chance that an honest person is flagged, for anything (default: ${DEFAULT_FALSE_ALARM})`,
      `above 0 and at most ${LARGEST_FALSE_ALARM}, as in 0.01`,
      (stated) => [numberOf(stated)].find((rate) => rate > 0 && rate <= LARGEST_FALSE_ALARM),
    ),
    person: text(
      "id",
      "give this person's result alone, and their one-page report; everyone is still screened",
    ),
    ...needing(["person"], { partner: text("id", "compare that person's answers with this person's") }),
  },
  examples: [
    "screen --bank bank.csv --responses choices.csv --key key.csv --times seconds.csv --report screen.html",
    "screen --test test.json --responses long.csv --compromised leaked.txt --group centre --out flags.csv",
    "screen --bank bank.csv --responses long.csv --person 007 --report person.html",
    "screen --bank bank.csv --responses long.csv --person 007 --partner 012 --report pair.html",
  ],
  about:
    "It judges each person's speed, rapid guessing, person fit, preknowledge of listed items and similarity to every other person, as far as the files allow. A flag is a reason to look, never a verdict. See [Screening sittings](screening.md).",
  fields: {
    people:
      "For each person: `person`, `group`, `items` answered, `flagged`, the least `p` of their findings, and `findings`.",
    "people[].findings":
      "For each kind of evidence: `kind`, `statistic`, `p` and `flagged`. `p` allows for all kinds and partners, so it is compared with the false-alarm rate as it stands; it is null if the kind could not be judged. The statistic is τ for `speed`, the share of rapid answers for `rapid-guessing`, lz* for `person-fit`, the joint statistic for `preknowledge` (with the signed ratios `fromScores` and `fromTimes`), and ω with the closest `partner` for `similarity`, or null if nobody is close.",
    pairs:
      "The flagged pairs, as far as they are among either person's 50 closest: `first`, `second`, the `shared` items, `matches` and `expected`, `wrongMatches` and `expectedWrong`, `omega`, the unadjusted `gbt`, and `p`. The pair of `--person` and `--partner` is in `pair`.",
    clusters: "People linked by flagged pairs: `people`, the number of `pairs`, and the least `p`.",
    groups:
      "For each group: `name`, `people`, `flagged`, `rate`, the counts `byKind`, and `p`, the chance of so many at the cohort's rate, allowing for the number of groups.",
    kinds:
      "For each kind: the `people` who have it, the number `flagged`, the number `flaggedInTheory`, and its `basis`: `cohort`, `theory`, or null with what it `lacks`.",
  },
  isLong: true,
  async run(settings, context): Promise<Screened> {
    const { responses, falseAlarm, person, partner, drop, ignoreUnknown } = settings;
    const source = await loadSource(settings, context);
    const { bank } = source;
    const list =
      settings.compromised && (await tableFile("compromised", settings.compromised, settings, context.files));
    const compromised = list
      ? await readCompromised(list, bank, { drop, ignoreUnknown, onWarning: context.warn })
      : undefined;
    const everyone = await loadSittings(settings, context, source);
    const sittings = everyone.filter(({ length }) => length > 0);
    const refuse = (problem: string): never => {
      throw new InputError({ file: responses, problem });
    };
    if (sittings.length === 0) refuse("nobody answered any item");
    if (sittings.length > MOST_PEOPLE)
      refuse(
        `at most ${counted(MOST_PEOPLE, "person", "people")} can be screened together; divide them by date`,
      );
    if (sittings.length < everyone.length)
      context.warn(
        `${counted(everyone.length - sittings.length, "person", "people")} answered nothing, and could not be screened`,
      );
    const [first, second] = [person, partner].map((id) => {
      const index = sittings.findIndex((sitting) => sitting.person === id);
      if (id !== undefined && index < 0)
        refuse(
          `nobody with answers has the id ${quoted(id)}; ids are text, so leading zeros and letter case count`,
        );
      return index;
    });
    if (second >= 0 && second === first)
      throw new InputError({
        setting: "partner",
        problem: `must be someone other than ${mention("person")}`,
      });
    const population = source.population ?? source.bankPopulation;
    const scales = bank.dimensions.map((name) =>
      population ? marginalOf(population, name) : { mean: 0, sd: 1 },
    );
    const pair = second < 0 ? undefined : ([first, second] as const);
    const options = { ...context.work, falseAlarm, compromised, scales, pair };
    return { ...(await screenCohort(bank, sittings, options)), person };
  },
  warnings: (output: Screened) => screeningWarnings(output),
  json: narrowed,
  csv: (output) => screeningCsv(narrowed(output)),
  report({ output, settings }, { pairReport, sittingReport, screeningReport }): Reported {
    const one = output.people.find(({ person }) => person === output.person);
    if (output.pair) return { report: pairReport(output, output.pair) };
    return { report: one ? sittingReport(output, one) : screeningReport(output, settings.group) };
  },
});
