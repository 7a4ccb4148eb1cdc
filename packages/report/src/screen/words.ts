import type { EvidenceKind, Finding, ScreenedPair, Screening } from "@thetakit/forensics/internal";
import { count, counted, decimal, people, percent } from "../text/numbers.js";
import { listed, rateText, shortened } from "../text/words.js";

const LONGEST_NAME = 40;
/** No model is known to hold further into the tail. */
const LEAST_QUOTED_P = 1e-4;

export const KINDS: Readonly<Record<EvidenceKind, { name: string; asks: string; innocent: string }>> = {
  speed: {
    name: "Speed",
    asks: "Whether a person worked much faster than the others, on the same items.",
    innocent:
      "Some people read or decide quickly, know the subject very well, test in their first language while others do not, or have sat the test before. A clock can also be wrong.",
  },
  "rapid-guessing": {
    name: "Rapid guessing",
    asks: "Whether many answers came too fast for the question to have been read.",
    innocent: "The person may have run out of time, felt ill, given up, or met a fault in the software.",
  },
  "person-fit": {
    name: "Answer pattern",
    asks: "Whether a person missed easy items while getting hard ones right.",
    innocent:
      "Uneven preparation, another curriculum or language, nerves, tiredness, lucky guesses or answers entered in the wrong row all give such a pattern.",
  },
  preknowledge: {
    name: "Listed items",
    asks: "Whether a person did better or was faster on the items listed as compromised than on their other items.",
    innocent:
      "The listed items may share a topic that the person knows well. They may have met them in an earlier attempt, or in study material that they believed to be legitimate.",
  },
  similarity: {
    name: "Similar answers",
    asks: "Whether two people gave the same answers more often than their abilities explain.",
    innocent:
      "People who share a teacher or a book make the same mistakes, and people who guess by the same habit match. A record may have been entered twice, or one person may have sat under two ids. If one did copy, the other need not have known, and the figures do not say which.",
  },
};

export const NO_VERDICT = "A flag is a reason to look, and is not a finding of misconduct.";

export function nameOf(id: string): string {
  return shortened(id, LONGEST_NAME) || "(blank)";
}

/** How often an honest person would have a finding as strong, of any kind. */
export function chanceText(p: number | null): string {
  if (p === null) return "not judged";
  if (p > 0.5) return "common";
  if (p < LEAST_QUOTED_P) return `under 1 in ${count(1 / LEAST_QUOTED_P)}`;
  return `1 in ${count(Number((1 / p).toPrecision(2)))}`;
}

export function chanceNote({ falseAlarm, people: all }: Screening): string {
  return `“By chance” is how often an honest person would have a finding this strong, allowing for every kind of evidence and every partner that was tried. A person is flagged at ${rateText(falseAlarm)}. It comes from statistical models and these ${people(all.length)}, not from people known to be honest, and is not the chance that someone is innocent.`;
}

export function matchText({ shared, matches, expected, wrongMatches, expectedWrong }: ScreenedPair): string {
  return `on ${count(matches)} of ${counted(shared, "item")}, where ${decimal(expected, 0)} would be expected; ${counted(wrongMatches, "of those was", "of those were")} wrong, where ${decimal(expectedWrong, 1)} would be expected`;
}

/** What was seen, as a sentence. */
export function findingText(finding: Finding, person: string, { pairs, usesChoices }: Screening): string {
  switch (finding.kind) {
    case "speed":
      return `Took ${percent(Math.exp(-finding.statistic))} of the usual time per item.`;
    case "rapid-guessing":
      return finding.rapid === 0
        ? "Gave no answer too fast to have read the question."
        : `Gave ${count(finding.rapid)} of ${counted(finding.timed, "answer")} too fast to have read the question, and ${counted(finding.right, "of those was", "of those were")} right.`;
    case "person-fit":
      return `Missed easy items and got hard ones right ${finding.statistic < 0 ? "more" : "no more"} often than is typical at this ability (lz* = ${decimal(finding.statistic, 1)}).`;
    case "preknowledge": {
      const { fromScores: z, speedGap } = finding;
      const parts = [
        z !== null && `scored ${z > 0 ? "better" : "no better"} (z = ${decimal(z, 1)})`,
        speedGap !== null && `took ${percent(Math.exp(-speedGap))} of the time`,
      ].filter((part) => part !== false);
      return `On the listed items, ${listed(parts)}, compared with their own work on the others.`;
    }
    case "similarity": {
      const { partner, statistic } = finding;
      if (partner === null) return "Nobody's answers were closer than chance would bring someone's.";
      const pair = pairs.find(({ first, second }) =>
        [first, second].every((id) => id === person || id === partner),
      );
      return pair
        ? `Had the same ${usesChoices ? "answer" : "score"} as ${nameOf(partner)} ${matchText(pair)}.`
        : `No other sitting was close enough to be flagged (the highest likeness was ω = ${decimal(statistic, 1)}).`;
    }
  }
}

/** What the cohort's size or shape keeps from being judged. */
export function screeningWarnings({ kinds, people: all, fewestPeople }: Screening): string[] {
  const tooFew = kinds
    .filter(({ lacks }) => lacks === "people")
    .map(({ kind }) => KINDS[kind].name.toLowerCase());
  const hidden = kinds.filter(
    ({ flagged, flaggedInTheory }) => flaggedInTheory - flagged > 5 + 0.02 * all.length,
  );
  return [
    ...(tooFew.length > 0
      ? [
          `${listed(tooFew)} could not be judged: the cohort must show what is usual, and that takes ${people(fewestPeople)} with the evidence`,
        ]
      : []),
    ...hidden.map(
      ({ kind, flagged, flaggedInTheory }) =>
        `on ${KINDS[kind].name.toLowerCase()}, theory alone would flag ${people(flaggedInTheory)}, but allowing for this cohort leaves ${count(flagged)}: either the model fits it poorly, or irregular sittings are so common that they hide each other`,
    ),
  ];
}
