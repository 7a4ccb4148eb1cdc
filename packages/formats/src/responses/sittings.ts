import { answersOf, itemsOf, type ResponseColumns, type Sitting } from "@thetakit/irt-core/internal";
import { canonicalCode } from "./choice.js";
import type { ResponseRecord } from "./options.js";
import type { RowReader } from "./row-reader.js";

/** Forms are recognised among so many people, from the first with a proctored answer. */
const SAMPLE = 10_000;
/** A form is shared by two people at least, and by this share of those with proctored answers. */
const FORM_SHARE = 0.1;

const setKey = (items: readonly number[]): string => Int32Array.from(items).sort().join();
const isWithin = (part: readonly number[], whole: readonly number[]): boolean =>
  part.length < whole.length && part.every((item) => whole.includes(item));

interface Form {
  readonly items: readonly number[];
  readonly inOneOrder: boolean;
}

/** Sets of items that many people answered, and that are not part of what somebody else did. */
function findForms(tests: readonly number[][]): Map<string, Form> {
  const takers = new Map<string, number[][]>();
  for (const items of tests) {
    const key = setKey(items);
    if (!takers.get(key)?.push(items)) takers.set(key, [items]);
  }
  const forms = new Map<string, Form>();
  for (const [key, [items, ...others]] of takers) {
    if (others.length + 1 < Math.max(2, FORM_SHARE * tests.length)) continue;
    if (tests.some((test) => isWithin(items, test))) continue;
    forms.set(key, { items, inOneOrder: others.every((other) => other.join() === items.join()) });
  }
  return forms;
}

/** Gives the function that says what the file shows of one person's sitting. */
function sittingReader(
  sample: readonly ResponseRecord[],
  { context: { head, layout, items, options }, withBlanks }: RowReader,
): (record: ResponseRecord) => Sitting {
  const tests = sample
    .map(({ verification }) => verification)
    .filter(({ length }) => length > 0)
    .map(itemsOf);
  const forms = findForms(tests);
  const widerThan = (given: readonly number[]): readonly number[] | undefined =>
    [...forms.values()].find((form) => isWithin(given, form.items))?.items;
  const hasOnlyForms = tests.every((given) => forms.has(setKey(given)) || widerThan(given) !== undefined);
  const isLong = layout.item >= 0;
  const listsAll = options.notGiven?.some((code) => canonicalCode(code.trim()) === "UNLISTED");
  const columns = layout.items.filter((item) => items.catalogue.calibrated[item].pool !== "initial");
  return ({ person, row, verification }) => {
    const given = itemsOf(verification);
    const form = forms.get(setKey(given));
    const wider = widerThan(given);
    const { file } = head;
    if (isLong) {
      return {
        noneSkipped: listsAll || form !== undefined,
        order: form && (form.inOneOrder ? "shared" : "any"),
        source: { file, row, layout: "long", items: wider },
      };
    }
    return {
      noneSkipped: !withBlanks.has(person) || form !== undefined,
      // Columns give the order of a form, and of no adaptive test.
      order: form && hasOnlyForms ? "shared" : "any",
      source: { file, row, layout: "wide", items: wider ?? columns },
    };
  };
}

/** Records, with what the file as a whole shows of each proctored sitting: above all, who answered a whole fixed form. */
export async function* recordsWithSittings(
  batches: AsyncIterable<ResponseColumns>,
  reader: RowReader,
): AsyncGenerator<ResponseRecord[]> {
  let held: ResponseRecord[] = [];
  let sittingOf: ReturnType<typeof sittingReader> | undefined;
  const release = (): ResponseRecord[] => {
    const first = held.findIndex(({ verification }) => verification.length > 0);
    if (first >= 0) sittingOf ??= sittingReader(held.slice(first, first + SAMPLE), reader);
    const records = held.map((record) => {
      const sitting = record.verification.length > 0 && sittingOf?.(record);
      reader.withBlanks.delete(record.person);
      return sitting ? { ...record, sitting } : record;
    });
    held = [];
    return records;
  };
  for await (const columns of batches) {
    for (const [k, person] of columns.people.entries())
      held.push({
        ...person,
        initial: answersOf(columns, k, "initial"),
        verification: answersOf(columns, k, "verification"),
      });
    const first = held.findIndex(({ verification }) => verification.length > 0);
    if (sittingOf || first < 0 || held.length >= first + SAMPLE) yield release();
  }
  if (held.length > 0) yield release();
}
