import type { ScreenedPair, ScreenedPerson, Screening } from "@thetakit/forensics/internal";
import type { Notes, Report, Row } from "../content.js";
import { count, counted, decimal, people } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { spreadChart } from "./charts.js";
import { basisText, innocentExplanations } from "./report.js";
import {
  chanceNote,
  chanceText,
  findingText,
  KINDS,
  matchText,
  NO_VERDICT,
  nameOf,
  screeningWarnings,
} from "./words.js";

const MOST_CHARTS = 2;

function clusterNote({ clusters }: Screening, person: string): Notes[] {
  const others =
    clusters.find((cluster) => cluster.people.includes(person))?.people.filter((id) => id !== person) ?? [];
  const line = `Flagged pairs link ${nameOf(person)} to ${people(others.length, "other")}: ${listed(others.map(nameOf), 6)}.`;
  return others.length > 1 ? [{ kind: "notes", lines: [line] }] : [];
}

/** One page on one person, for a panel. It names no item and no group. */
export function sittingReport(screening: Screening, { person, items, findings }: ScreenedPerson): Report {
  const strongest = findings.toSorted((one, other) => (one.p ?? 1) - (other.p ?? 1));
  const flagged = strongest.filter((finding) => finding.flagged);
  const rows = screening.kinds.map((summary): Row => {
    const finding = findings.find(({ kind }) => kind === summary.kind);
    const absent = summary.basis ? "not judged for this person" : basisText(summary);
    return {
      Evidence: KINDS[summary.kind].name,
      "What was seen": finding ? findingText(finding, person, screening) : `(${absent})`,
      "By chance": finding ? chanceText(finding.p) : "–",
      Flagged: finding?.flagged ? "yes" : "no",
    };
  });
  const charts = (flagged.length > 0 ? flagged : strongest)
    .flatMap(({ kind, statistic, p }) =>
      statistic === null || p === null
        ? []
        : spreadChart(screening, kind, { label: "This person", at: statistic }),
    )
    .slice(0, MOST_CHARTS);
  const reasons = listed(flagged.map(({ kind }) => KINDS[kind].name.toLowerCase()));
  return {
    title: `Screening of ${nameOf(person)}`,
    finding:
      flagged.length > 0
        ? `This sitting needs a look, for ${reasons}.`
        : "Nothing that could be judged in this sitting calls for a look.",
    lead: `${counted(items, "answer was", "answers were")} screened, in a cohort of ${people(screening.people.length)}.${flagged.length > 0 ? ` ${NO_VERDICT}` : ""}`,
    highlights: [],
    warnings: screeningWarnings(screening),
    isOnePage: true,
    sections: [
      {
        title: "The evidence",
        blocks: [
          { kind: "table", title: "Everything that was examined", rows, note: chanceNote(screening) },
          ...charts,
          ...clusterNote(screening, person),
          ...innocentExplanations(flagged.map(({ kind }) => kind)),
        ],
      },
    ],
  };
}

/** One page on two people's answers, for a panel. */
export function pairReport(screening: Screening, pair: ScreenedPair): Report {
  const { first, second, shared, matches, expected, wrongMatches, expectedWrong, omega, p, flagged } = pair;
  const title = `Screening of ${nameOf(first)} and ${nameOf(second)}`;
  if (shared === 0)
    return {
      title,
      finding: "These two people have no answers that can be compared.",
      highlights: [],
      sections: [],
    };
  const row = (Answers: string, seen: number, usual: number): Row => ({
    Answers,
    Seen: count(seen),
    Expected: decimal(usual, 1),
  });
  const rows = [
    row("The same, and right", matches - wrongMatches, expected - expectedWrong),
    row(screening.usesChoices ? "The same wrong choice" : "The same, and wrong", wrongMatches, expectedWrong),
    row("Different", shared - matches, shared - expected),
  ];
  return {
    title,
    finding: flagged
      ? "These two sittings are alike enough to need a look."
      : `These two sittings are not alike enough to be flagged among ${people(screening.people.length)}.`,
    lead: `They had the same ${screening.usesChoices ? "answer" : "score"} ${matchText(pair)}.${flagged ? ` ${NO_VERDICT}` : ""}`,
    highlights: [
      {
        label: "By chance",
        value: chanceText(p),
        detail: `allowing for ${counted(screening.people.length - 1, "possible partner")}`,
      },
      {
        label: "Likeness (ω)",
        value: decimal(omega, 1),
        detail: "standard deviations from the expected matches",
      },
    ],
    warnings: screeningWarnings(screening),
    isOnePage: true,
    sections: [
      {
        title: "The evidence",
        blocks: [
          {
            kind: "table",
            title: `The ${counted(shared, "item")} compared, against two people of these abilities who work apart`,
            rows,
            note: chanceNote(screening),
          },
          ...spreadChart(screening, "similarity", { label: "This pair", at: omega }),
          ...clusterNote(screening, first),
          ...innocentExplanations(["similarity"]),
        ],
      },
    ],
  };
}
