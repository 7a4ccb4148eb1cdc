import type { ScreenedSitting } from "@thetakit/forensics/internal";
import { withGroupColumn } from "@thetakit/formats/internal";
import { firstSpelling } from "@thetakit/irt-core/internal";
import type { Reading } from "../operation.js";
import { omittedCodes, streamTimedAnswers } from "./responses.js";
import type { Source } from "./source.js";

type SittingValues = Parameters<typeof streamTimedAnswers>[0] & { readonly group?: string };

/** Everyone's sitting, with no entry for an omitted item: two people who ran out of time did not choose alike. */
export async function loadSittings(
  values: SittingValues,
  context: Reading,
  { bank, test }: Source,
): Promise<ScreenedSitting[]> {
  const { group, key, omitted } = values;
  const reading = { ...values, extra: [...withGroupColumn(bank, values.extra, group)] };
  const options = { design: test?.design, keepChoices: (key ?? omitted) !== undefined };
  const sittings: ScreenedSitting[] = [];
  const spellings = new Map<string, string>();
  for await (const columns of streamTimedAnswers(reading, context, bank, options)) {
    const { people, starts, items, responses, choices, seconds } = columns;
    const noAnswer = omittedCodes(omitted, choices?.names);
    for (const [p, { person, extra }] of people.entries()) {
      const kept: number[] = [];
      for (let k = starts[2 * p]; k < starts[2 * p + 2]; k++)
        if (!(choices && noAnswer.includes(choices.codes[k]))) kept.push(k);
      const from = (column: ArrayLike<number>): number[] => kept.map((k) => column[k]);
      sittings.push({
        person,
        group: group === undefined ? undefined : firstSpelling(spellings, extra[group]),
        length: kept.length,
        items: new Int32Array(from(items)),
        responses: new Uint8Array(from(responses)),
        choices: choices && key !== undefined ? new Int32Array(from(choices.codes)) : undefined,
        seconds: seconds && new Float64Array(from(seconds)),
      });
    }
  }
  return sittings;
}
