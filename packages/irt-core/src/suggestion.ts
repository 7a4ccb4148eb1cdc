import { distance } from "fastest-levenshtein";
import { nameKey } from "./name-key.js";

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

/** As in `"a", "b" and 4 more`. */
export function quotedList(names: readonly string[], most = 10): string {
  const rest = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).map(quoted).join(", ") + rest;
}
