import {
  AnswerList,
  type Answers,
  FaultList,
  InputError,
  type ItemCatalogue,
  MOST_SECONDS,
  type Phase,
} from "@thetakit/irt-core/internal";

/** An item's id, and the score that the person got on it: 0 or 1, or a category from 0. */
export interface Answer {
  readonly item: string;
  readonly response: number;
  /** How long it took; 0 is unknown. It changes no item, score or decision. */
  readonly seconds?: number;
}

export interface PhasedAnswer extends Answer {
  readonly phase: Phase;
}

function unknownItem(id: string): string {
  return `the test has no item ${JSON.stringify(id)}`;
}

/** @throws InputError for an id that the test does not know. */
export function indexItems(catalogue: ItemCatalogue, ids: readonly string[], purpose: string): number[] {
  return ids.map((id) => {
    const item = catalogue.indexOf(id);
    if (item < 0) throw new InputError(`${purpose}: ${unknownItem(id)}`);
    return item;
  });
}

/** @throws InputError that lists unknown items, repeated answers, and impossible responses and times. */
export function indexAnswers(catalogue: ItemCatalogue, answers: readonly Answer[]): Answers {
  const indexed = new AnswerList();
  const faults = new FaultList();
  const seen = new Set<number>();
  for (const [k, { item: id, response, seconds = 0 }] of answers.entries()) {
    const refuse = (problem: string): void => faults.add({ problem: `answer ${k + 1}: ${problem}` });
    const item = catalogue.indexOf(id);
    if (item < 0) refuse(unknownItem(id));
    else if (seen.has(item)) refuse(`item "${id}" is answered twice`);
    else if (!(Number.isInteger(response) && response >= 0 && response < catalogue.categories(item))) {
      refuse(
        `item "${id}" takes a whole number from 0 to ${catalogue.categories(item) - 1}, found ${JSON.stringify(response)}`,
      );
    }
    if (!(Number.isFinite(seconds) && seconds >= 0 && seconds <= MOST_SECONDS))
      refuse(
        `the time must be 0 to ${MOST_SECONDS} seconds, found ${typeof seconds === "number" ? seconds : JSON.stringify(seconds)}`,
      );
    seen.add(item);
    indexed.push(item, response);
  }
  faults.throwIfAny();
  return indexed;
}
