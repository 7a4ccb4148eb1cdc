import {
  AnswerList,
  type Answers,
  FaultList,
  InputError,
  type ItemCatalogue,
  type Phase,
} from "@thetakit/irt-core/internal";

/** An item's id, and the score that the person got on it: 0 or 1, or a category from 0. */
export interface Answer {
  readonly item: string;
  readonly response: number;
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

/** @throws InputError that lists unknown items, repeated answers and impossible responses. */
export function indexAnswers(catalogue: ItemCatalogue, answers: readonly Answer[]): Answers {
  const indexed = new AnswerList();
  const faults = new FaultList();
  const seen = new Set<number>();
  for (const [k, { item: id, response }] of answers.entries()) {
    const refuse = (problem: string): void => faults.add({ problem: `answer ${k + 1}: ${problem}` });
    const item = catalogue.indexOf(id);
    if (item < 0) refuse(unknownItem(id));
    else if (seen.has(item)) refuse(`item "${id}" is answered twice`);
    else if (!(Number.isInteger(response) && response >= 0 && response < catalogue.categories(item))) {
      refuse(
        `item "${id}" takes a whole number from 0 to ${catalogue.categories(item) - 1}, found ${JSON.stringify(response)}`,
      );
    }
    seen.add(item);
    indexed.push(item, response);
  }
  faults.throwIfAny();
  return indexed;
}
