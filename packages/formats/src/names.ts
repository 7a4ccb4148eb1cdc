import { nameKey } from "@thetakit/irt-core/internal";

export { nearestName, quoted, suggestion } from "@thetakit/irt-core/internal";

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
