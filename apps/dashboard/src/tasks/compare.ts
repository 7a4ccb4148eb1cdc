import type { RunOptions } from "@thetakit/jobs";
import { answerSettings, type ResultOf, simulateOperation } from "@thetakit/operations/internal";
import { joined, without } from "../forms/entries.js";
import { type BankRequest, bankEntries } from "./bank.js";
import { operate } from "./operate.js";

export function compare(
  { own, entries }: BankRequest,
  work: RunOptions,
): Promise<ResultOf<typeof simulateOperation>> {
  const { responses, abilities } = entries.uploads;
  // A file of people says how many there are.
  const hidden = [
    ...(responses ? [] : Object.keys(answerSettings)),
    ...((responses ?? abilities) ? ["examinees"] : []),
  ];
  return operate(simulateOperation, joined(bankEntries(own), without(entries, hidden)), { work });
}
