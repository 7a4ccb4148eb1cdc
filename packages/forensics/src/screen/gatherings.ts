import { binomialTail } from "./binomial-tail.js";
import type { Cluster, ScreenedGroup, ScreenedPair, ScreenedPerson } from "./screening.js";

/** The connected components of pairs that come closest first. */
export function clustersOf(pairs: readonly ScreenedPair[]): Cluster[] {
  const links = new Map<string, string[]>();
  for (const { first, second } of pairs) {
    for (const person of [first, second]) if (!links.has(person)) links.set(person, []);
    links.get(first)?.push(second);
    links.get(second)?.push(first);
  }
  const clusters: Cluster[] = [];
  for (const { first, p } of pairs) {
    if (!links.has(first)) continue;
    const people = new Set([first]);
    let ends = 0;
    for (const person of people) {
      for (const partner of links.get(person) ?? []) {
        people.add(partner);
        ends++;
      }
      links.delete(person);
    }
    clusters.push({ people: [...people], pairs: ends / 2, p });
  }
  return clusters.sort((one, other) => other.people.length - one.people.length);
}

/** The findings by group, the largest first. */
export function groupsOf(people: readonly ScreenedPerson[]): ScreenedGroup[] {
  const members = new Map<string, ScreenedPerson[]>();
  for (const person of people) {
    if (person.group === undefined) continue;
    if (!members.has(person.group)) members.set(person.group, []);
    members.get(person.group)?.push(person);
  }
  const overall = people.filter(({ flagged }) => flagged).length / people.length;
  const groups = [...members].map(([name, own]): ScreenedGroup => {
    const flagged = own.filter((person) => person.flagged).length;
    const byKind: ScreenedGroup["byKind"] = {};
    for (const { kind, flagged } of own.flatMap(({ findings }) => findings))
      byKind[kind] = (byKind[kind] ?? 0) + Number(flagged);
    const p = overall < 1 ? Math.min(members.size * binomialTail(flagged, own.length, overall), 1) : 1;
    return { name, people: own.length, flagged, rate: flagged / own.length, byKind, p };
  });
  return groups.sort((one, other) => other.people - one.people);
}
