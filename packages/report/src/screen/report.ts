import type { EvidenceKind, KindSummary, Screening } from "@thetakit/forensics/internal";
import { intervalText, shareOf } from "../cohort/rates.js";
import type { Block, Definitions, Report, Row, Section, Table } from "../content.js";
import { firstRows } from "../first-rows.js";
import { count, counted, decimal, people, percent } from "../text/numbers.js";
import { listed, rateText } from "../text/words.js";
import { spreadChart } from "./charts.js";
import { chanceNote, chanceText, findingText, KINDS, NO_VERDICT, nameOf } from "./words.js";

const MOST_PEOPLE = 200;
const MOST_ROWS = 40;
const SMALL_GROUP = 10;
const FEWEST_GROUPS = 5;
const LONGEST_CLUSTER = 12;
/** Of a group's p, which allows for the number of groups. */
const NOTABLE = 0.05;

/** The first rows, or no table if there are none. */
function tableOf<Entry>(
  title: string,
  entries: readonly Entry[],
  rowOf: (entry: Entry, index: number) => Row,
  note: string,
  most = MOST_ROWS,
): Table[] {
  return firstRows(title, entries.slice(0, most).map(rowOf), note, most, entries.length);
}

export function innocentExplanations(kinds: readonly EvidenceKind[]): Definitions[] {
  const entries = kinds.map((kind) => [KINDS[kind].name, KINDS[kind].innocent] as const);
  return entries.length > 0 ? [{ kind: "definitions", title: "Innocent explanations", entries }] : [];
}

function peopleBlocks(screening: Screening): Block[] {
  const flagged = screening.people
    .filter((person) => person.flagged)
    .sort((one, other) => (one.p ?? 1) - (other.p ?? 1));
  const table = tableOf(
    "Flagged people, the strongest evidence first",
    flagged,
    ({ person, p, findings }) => ({
      Person: nameOf(person),
      "What was seen": findings
        .flatMap((finding) => (finding.flagged ? findingText(finding, person, screening) : []))
        .join(" "),
      "By chance": chanceText(p),
    }),
    chanceNote(screening),
    MOST_PEOPLE,
  );
  return [
    ...table,
    ...innocentExplanations(screening.kinds.flatMap(({ kind, flagged }) => (flagged ? kind : []))),
  ];
}

function clusterBlocks({ clusters, pairs, people: all }: Screening): Block[] {
  const groupOf = new Map(all.map(({ person, group }) => [person, group]));
  return [
    ...tableOf(
      "Clusters",
      clusters,
      (cluster, k) => {
        const groups = new Set(cluster.people.flatMap((person) => groupOf.get(person) ?? []));
        return {
          Cluster: String(k + 1),
          People: listed(cluster.people.map(nameOf), LONGEST_CLUSTER),
          Groups: groups.size > 0 ? listed([...groups].map(nameOf), 4) : undefined,
          "Flagged pairs": count(cluster.pairs),
        };
      },
      "A cluster joins people who are linked by flagged pairs. Two of its members need not resemble each other.",
    ),
    ...tableOf(
      "Flagged pairs, the closest first",
      pairs,
      (pair) => ({
        Pair: `${nameOf(pair.first)} and ${nameOf(pair.second)}`,
        Items: count(pair.shared),
        "Same (expected)": `${count(pair.matches)} (${decimal(pair.expected, 1)})`,
        "Same and wrong (expected)": `${count(pair.wrongMatches)} (${decimal(pair.expectedWrong, 1)})`,
        ω: decimal(pair.omega, 1),
        "By chance": chanceText(pair.p),
      }),
      "The expected counts are those of two people of these abilities who work apart.",
    ),
  ];
}

function groupBlocks({ groups, kinds }: Screening, column = "group"): Block[] {
  const shown = groups.filter(
    ({ people: all, flagged }, k) => flagged > 0 || all >= SMALL_GROUP || k < FEWEST_GROUPS,
  );
  const hidden = groups.length - shown.length;
  return tableOf(
    `Flags by ${nameOf(column)}`,
    shown.toSorted((one, other) => Number(other.p <= NOTABLE) - Number(one.p <= NOTABLE)),
    ({ name, people: all, flagged, rate, byKind, p }) => ({
      Group: nameOf(name),
      People: count(all),
      Flagged: count(flagged),
      Rate: `${percent(rate, 1)} (${intervalText(shareOf(flagged, all))})`,
      ...Object.fromEntries(
        kinds.flatMap(({ kind, flagged }) => (flagged ? [[KINDS[kind].name, count(byKind[kind] ?? 0)]] : [])),
      ),
      "Above the cohort": p <= NOTABLE ? "yes" : "no",
    }),
    `Rates have 95% intervals. A group is above the cohort if chance would put any group so far above it less than ${rateText(NOTABLE)} of the time. Those come first, and then the largest.${hidden > 0 ? ` ${counted(hidden, "small group")} with no flag ${hidden > 1 ? "are" : "is"} left out.` : ""}`,
  );
}

export function basisText({ basis, lacks }: KindSummary): string {
  if (basis) return basis === "cohort" ? "theory, widened to fit this cohort" : "theory";
  if (lacks === "people") return "not judged: too few people";
  return lacks === "times" ? "not judged: no times" : "not judged: no listed items to compare";
}

function evidenceBlocks(screening: Screening): Block[] {
  const { kinds, usesChoices } = screening;
  const table = tableOf(
    "Kinds of evidence",
    kinds,
    (summary) => ({
      Kind: KINDS[summary.kind].name,
      "What it asks": KINDS[summary.kind].asks,
      "Judged by": basisText(summary),
      Flagged: summary.basis ? count(summary.flagged) : "–",
    }),
    `A person can be flagged for several kinds.${usesChoices ? "" : " Similarity compared scores alone; raw choices with a key would show much more."}`,
  );
  return [...table, ...kinds.flatMap(({ kind, basis }) => (basis ? spreadChart(screening, kind) : []))];
}

/** The report of `screen`. `groupColumn` names the groups. */
export function screeningReport(screening: Screening, groupColumn?: string): Report {
  const { people: all, falseAlarm, clusters, pairs, kinds } = screening;
  const flagged = all.filter((person) => person.flagged).length;
  const sections: Section[] = [
    { title: "Who needs a look", blocks: peopleBlocks(screening) },
    { title: "People with similar answers", blocks: clusterBlocks(screening) },
    {
      title: "Groups",
      lead: "No finding depends on a person's group. A higher rate is a reason to look at the conditions, the language and the teaching there, as well as at security.",
      blocks: groupBlocks(screening, groupColumn),
    },
    { title: "What was examined", blocks: evidenceBlocks(screening) },
  ];
  const judged = kinds.filter(({ basis }) => basis).length;
  const byChance = falseAlarm * all.length;
  return {
    title: "Screening of a cohort",
    finding:
      judged === 0
        ? "Nothing could be judged from so few people."
        : `Of ${people(all.length)}, ${flagged > 0 ? counted(flagged, "needs", "need") : "nobody needs"} a look; if everyone were honest, chance would flag ${byChance < 1 ? "fewer than one" : `up to about ${count(byChance)}`}.`,
    lead: `${NO_VERDICT} Check it against seating, records and the person's own account. Nor does the lack of a flag clear anyone.`,
    highlights: [
      { label: "Flagged", value: count(flagged), detail: `${percent(flagged / all.length, 1)} of everyone` },
      {
        label: "False-alarm rate",
        value: rateText(falseAlarm),
        detail: "for all the evidence together, by the models",
      },
      {
        label: "Clusters",
        value: count(clusters.length),
        detail: `from ${counted(pairs.length, "flagged pair")}`,
      },
      {
        label: "Kinds of evidence judged",
        value: `${judged} of ${kinds.length}`,
      },
    ],
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
