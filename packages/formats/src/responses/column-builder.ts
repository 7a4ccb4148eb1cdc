import type { ResponseColumns } from "@thetakit/irt-core";
import { IntList } from "./int-list.js";
import { CHOICE, itemOf, MILLISECONDS, phaseOf, type RowReader, scoreOf } from "./row-reader.js";

/** Turns packed answers into columns, a batch of people at a time. */
export class ColumnBuilder {
  /** The answers of the people so far, and then of the one who is ended next. */
  readonly words = new IntList();
  private people: ResponseColumns["people"][number][] = [];
  private readonly ends: number[] = [];

  constructor(private readonly reader: RowReader) {}

  get size(): number {
    return this.people.length;
  }

  endPerson(person: string, row: number, extra: Readonly<Record<string, string>>): void {
    this.ends[this.size] = this.words.length;
    this.people.push({ person, row, extra });
  }

  /** The people so far, in columns that the caller may keep. */
  take(): ResponseColumns {
    const { words, people, ends } = this;
    const { width, context } = this.reader;
    const length = words.length / width;
    const starts = new Int32Array(2 * people.length + 1);
    const [items, responses] = [new Int32Array(length), new Int32Array(length)];
    const codes = context.options.keepChoices ? new Int32Array(length) : undefined;
    const seconds = context.layout.seconds < 0 ? undefined : new Float64Array(length);
    for (let part = 0, k = 0; part < 2 * people.length; starts[++part] = k) {
      const person = part >> 1;
      for (
        let at = person > 0 ? ends[person - 1] : 0;
        at < ends[person] && k * width < ends[person];
        at += width
      ) {
        const answer = words.get(at);
        if (phaseOf(answer) !== (part & 1)) continue;
        if (codes) codes[k] = words.get(at + CHOICE);
        if (seconds) seconds[k] = words.get(at + MILLISECONDS) / 1000;
        items[k] = itemOf(answer);
        responses[k++] = scoreOf(answer);
      }
    }
    words.length = 0;
    this.people = [];
    const choices = codes && { codes, names: context.scorer.choices };
    return { people, starts, items, responses, choices, seconds };
  }
}
