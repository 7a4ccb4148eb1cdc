import { nameKey } from "@thetakit/irt-core";
import { distance } from "fastest-levenshtein";

/** The user's text in quotes, shortened and without control characters, for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** The candidate that `name` is most likely a slip for, if any is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const key = nameKey(name);
  if (key.length > 100) return undefined;
  let nearest: string | undefined;
  let least = key.length < 3 ? 1 : key.length < 6 ? 2 : 3;
  for (const candidate of candidates) {
    const edits = distance(key, nameKey(candidate));
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

/** ` (did you mean "x"?)`, or nothing. */
export function suggestion(name: string, candidates: Iterable<string>): string {
  const nearest = nearestName(name, candidates);
  return nearest === undefined ? "" : ` (did you mean ${quoted(nearest)}?)`;
}

/** Headings of a column of item ids, as `nameKey` gives them, the likeliest first. */
export const ITEM_HEADINGS = ["id", "itemid", "item", "itemname", "itemcode", "questionid", "question"];

/** Headings of a column of people's ids, likewise. */
export const PERSON_HEADINGS = [
  ...["person", "examinee", "candidate", "student", "respondent", "participant", "subject"].flatMap(
    (name) => [name, `${name}id`],
  ),
  "id",
];

/** The position of the first of `headings` that the header has, or −1. */
export function findColumn(header: readonly string[], headings: readonly string[]): number {
  const keys = header.map(nameKey);
  return headings.map((heading) => keys.indexOf(heading)).find((column) => column >= 0) ?? -1;
}
