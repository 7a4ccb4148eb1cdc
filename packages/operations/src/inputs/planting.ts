import { DEFAULT_SEED } from "@thetakit/engine/internal";
import { keyCsv, responsesCsv } from "@thetakit/formats/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core/internal";
import {
  plantingSchema,
  type SimulationOptions,
  type StudySettings,
  simulatedKey,
} from "@thetakit/sim/internal";
import type { Context } from "../operation.js";
import { fromSchema } from "../settings/from-schema.js";
import { file } from "../settings/kinds.js";
import { needing } from "../settings/setting.js";

const all = fromSchema(plantingSchema.shape, { leak: { isList: true }, timed: { value: undefined } });
const { leakFrom, leakShare, copiedShare, knownTime, timeTails, extraTime, speedDrift } = all;

export const plantingSettings = {
  ...all,
  ...needing(["leak"], { leakFrom, leakShare, ...needing(["timed"], { knownTime }) }),
  ...needing(["copiers"], { copiedShare }),
  ...needing(["timed"], { timeTails, extraTime, speedDrift }),
};

export const responseOutputs = {
  responsesOut: file(
    `write the synthetic answers, with those to pretest items, as a long file (a pretest item outside the bank acts like a random one in it); ${mention("peopleOut")} says what was planted in whom`,
  ),
  keyOut: file(`write the key to ${mention("choices")}`),
};

/** What writes the answers and any key, if they are wanted. */
export function responseWriter(
  bank: ItemBank,
  settings: StudySettings & { readonly isSweep: boolean },
  { outputs: { responsesOut, keyOut } = {}, conditions }: Pick<Context, "outputs" | "conditions">,
): SimulationOptions["onResponses"] {
  const { choices, timed, rule = [], seed = DEFAULT_SEED, isSweep } = settings;
  const refuse = (setting: string, problem: string): never => {
    throw new InputError({ setting, problem });
  };
  if (keyOut && !choices) refuse("keyOut", `has no effect without ${mention("choices")}`);
  if (!responsesOut) {
    if (timed || choices)
      refuse(timed ? "timed" : "choices", `has no effect without ${mention("responsesOut")}`);
    return undefined;
  }
  if (rule.length > 1 || conditions.length > 1 || isSweep)
    refuse("responsesOut", "holds one test for each person, so give one rule and one condition");
  if (choices && !keyOut) refuse("choices", `cannot be scored without their key; add ${mention("keyOut")}`);
  let csv: ReturnType<typeof responsesCsv> | undefined;
  return async (columns, ids) => {
    if (!csv && choices) await keyOut?.write(keyCsv(simulatedKey(bank, ids, seed, choices)));
    csv ??= responsesCsv(ids);
    await responsesOut.write(csv(columns));
  };
}
