import type { InputLocation } from "./input-error.js";
import { withRoom } from "./with-room.js";

/** One person's answers in the order given: `responses[k]` answers the bank's item `items[k]`, for k < length. */
export interface Answers {
  readonly length: number;
  readonly items: ArrayLike<number>;
  readonly responses: ArrayLike<number>;
}

export const NO_ANSWERS: Answers = { length: 0, items: new Int32Array(0), responses: new Int32Array(0) };

/** Answers that grow, and whose storage serves one person after another. */
export class AnswerList implements Answers {
  length = 0;
  items: Int32Array = new Int32Array(16);
  responses: Int32Array = new Int32Array(16);

  push(item: number, response: number): void {
    if (this.length === this.items.length) {
      this.items = withRoom(this.items, this.length + 1);
      this.responses = withRoom(this.responses, this.length + 1);
    }
    this.items[this.length] = item;
    this.responses[this.length++] = response;
  }

  clear(): void {
    this.length = 0;
  }
}

/** The answers for which `keep` holds, given the item and its place in the list. */
export function filterAnswers(
  { items, responses, length }: Answers,
  keep: (item: number, place: number) => boolean,
): Answers {
  const kept = new AnswerList();
  for (let k = 0; k < length; k++) if (keep(items[k], k)) kept.push(items[k], responses[k]);
  return kept;
}

export function itemsOf({ items, length }: Answers): number[] {
  return Array.prototype.slice.call(items, 0, length);
}

export function responsesByItem({ items, responses, length }: Answers): Map<number, number> {
  const byItem = new Map<number, number>();
  for (let k = 0; k < length; k++) byItem.set(items[k], responses[k]);
  return byItem;
}

/** Answers in storage of their own, which a list that is reused or a view of a larger buffer is not. */
export function copyAnswers({ items, responses, length }: Answers): Answers {
  const own = (values: ArrayLike<number>): number[] => Array.prototype.slice.call(values, 0, length);
  return { length, items: own(items), responses: own(responses) };
}

/** One person's answers on both occasions. `verification` is empty for someone who was not verified. */
export interface BothOccasions {
  readonly initial: Answers;
  readonly verification: Answers;
}

/** Answers may be views of a whole file's, all of which a worker would be sent. */
export function copyOccasions({ initial, verification }: BothOccasions): BothOccasions {
  return { initial: copyAnswers(initial), verification: copyAnswers(verification) };
}

/** What is known of a proctored sitting beside its answers. It tells an item never shown from one that was skipped. */
export interface Sitting {
  /** Every item that was shown has an answer, whoever chose the items. */
  readonly noneSkipped?: boolean;
  /** Unless the answers are in the order given: "shared" for a fixed form's one order, and otherwise "any". */
  readonly order?: "shared" | "any";
  /** For a refusal: where the answers came from, and the items that the person may have been shown. */
  readonly source?: InputLocation & { readonly layout: "long" | "wide"; readonly items?: readonly number[] };
}

/** A known person's answers on both occasions. */
export interface PersonRecord extends BothOccasions {
  readonly person: string;
  readonly sitting?: Sitting;
  /** Other columns of their record, which are passed through. */
  readonly extra?: Readonly<Record<string, string>>;
}
