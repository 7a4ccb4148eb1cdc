import type { RunOptions } from "@thetakit/jobs";
import { type ResultOf, reproduceOperation } from "@thetakit/operations/internal";
import type { ChengLiouResult, SegallResult } from "@thetakit/sim";
import { joined, without } from "../forms/entries.js";
import type { BankRequest } from "./bank.js";
import { operate, statedIn } from "./operate.js";

export type Paper = (SegallResult | ChengLiouResult)["paper"];

export function reproduce(
  { paper, own, entries }: BankRequest & { readonly paper: Paper },
  work: RunOptions,
): Promise<ResultOf<typeof reproduceOperation>> {
  const { replaces } = entries.texts;
  const all = own && replaces ? joined(own.entries, entries) : without(entries, ["firstItem"]);
  const stated = statedIn(all);
  return operate(
    reproduceOperation,
    all,
    { work },
    { ...stated, paper, ...(replaces && { [replaces]: stated.bank }) },
  );
}
