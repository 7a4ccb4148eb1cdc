import { type Answers, withRoom } from "@thetakit/irt-core/internal";

/** Everyone's answers, in memory, with an entry for each answer given. It is plain data. */
export interface ResponseMatrix {
  /** An item is its index here. */
  readonly itemIds: readonly string[];
  /** Person p's answers are the entries from `starts[p]` up to `starts[p + 1]`, in the order given. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
  /** Scores, counted from 0. */
  readonly responses: Uint8Array;
  /** The raw choice behind each score, as an index into `names`. `omitted` lists the codes that mean no answer. */
  readonly choices?: {
    readonly codes: Int32Array;
    readonly names: readonly string[];
    readonly omitted: readonly number[];
  };
  /** In order of first appearance. Without groups there is one, named "all". */
  readonly groupNames: readonly string[];
  /** Each person's group, as an index into `groupNames`. Its length is the number of people. */
  readonly groups: Int32Array;
}

const ONLY_GROUP = "all";

/** One person's answers, as a view of the matrix. */
export function answersAt({ starts, items, responses }: ResponseMatrix, person: number): Answers {
  const [start, end] = [starts[person], starts[person + 1]];
  return {
    length: end - start,
    items: items.subarray(start, end),
    responses: responses.subarray(start, end),
  };
}

/** Collects a `ResponseMatrix`, person by person. */
export class ResponseMatrixBuilder {
  private readonly starts = [0];
  private readonly groups: number[] = [];
  private readonly groupByName = new Map<string, number>();
  private items = new Int32Array(0);
  private responses = new Uint8Array(0);
  private codes = new Int32Array(0);

  /** Someone with no answers is left out. `choiceCodes` has an entry for each answer. */
  add({ length, items, responses }: Answers, group = ONLY_GROUP, choiceCodes?: ArrayLike<number>): void {
    if (length === 0) return;
    const start = this.starts[this.groups.length];
    this.items = withRoom(this.items, start + length);
    this.responses = withRoom(this.responses, start + length);
    for (let k = 0; k < length; k++) {
      this.items[start + k] = items[k];
      this.responses[start + k] = responses[k];
    }
    if (choiceCodes) {
      this.codes = withRoom(this.codes, start + length);
      this.codes.set(choiceCodes, start);
    }
    if (!this.groupByName.has(group)) this.groupByName.set(group, this.groupByName.size);
    this.groups.push(this.groupByName.get(group) as number);
    this.starts.push(start + length);
  }

  build(
    itemIds: readonly string[],
    choices?: Omit<NonNullable<ResponseMatrix["choices"]>, "codes">,
  ): ResponseMatrix {
    const length = this.starts[this.groups.length];
    return {
      itemIds,
      starts: Int32Array.from(this.starts),
      items: this.items.subarray(0, length),
      responses: this.responses.subarray(0, length),
      choices: choices && { ...choices, codes: this.codes.subarray(0, length) },
      groupNames: [...this.groupByName.keys()],
      groups: Int32Array.from(this.groups),
    };
  }
}

/** The matrix of people's answers to the items with these ids. `groups` names each person's group. */
export function responseMatrix(
  itemIds: readonly string[],
  people: Iterable<Answers>,
  groups: readonly string[] = [],
): ResponseMatrix {
  const builder = new ResponseMatrixBuilder();
  let person = 0;
  for (const answers of people) builder.add(answers, groups[person++]);
  return builder.build(itemIds);
}

/** The answers to the items with these ids, which are numbered as they are here: a bank's, for instance. */
export function selectItems(matrix: ResponseMatrix, itemIds: readonly string[]): ResponseMatrix {
  const placeById = new Map(itemIds.map((id, place) => [id, place]));
  const places = Int32Array.from(matrix.itemIds, (id) => placeById.get(id) ?? -1);
  if (places.every((place, item) => place === item)) return { ...matrix, itemIds };
  const starts = new Int32Array(matrix.starts.length);
  const items = new Int32Array(matrix.items.length);
  const responses = new Uint8Array(items.length);
  const codes = new Int32Array(matrix.choices ? items.length : 0);
  let length = 0;
  for (let person = 0; person < matrix.groups.length; starts[++person] = length) {
    for (let at = matrix.starts[person]; at < matrix.starts[person + 1]; at++) {
      if (places[matrix.items[at]] < 0) continue;
      if (matrix.choices) codes[length] = matrix.choices.codes[at];
      items[length] = places[matrix.items[at]];
      responses[length++] = matrix.responses[at];
    }
  }
  return {
    ...matrix,
    itemIds,
    starts,
    items: items.subarray(0, length),
    responses: responses.subarray(0, length),
    choices: matrix.choices && { ...matrix.choices, codes: codes.subarray(0, length) },
  };
}
