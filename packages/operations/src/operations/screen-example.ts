import { keyCsv, responsesCsv, writeBank } from "@thetakit/formats/internal";
import { ItemBank, Random } from "@thetakit/irt-core";
import { simulate, simulatedKey } from "@thetakit/sim/internal";

const ITEMS = 60;
const CHOICES = 4;
const SEED = 1;
const CENTRES = ["North", "South", "East", "West"];
/** Neighbours in the file, who may copy, sit in one centre. */
const SEATS = 20;

/**
 * Synthetic files for `screen`, as text by setting: 600 people with a column `centre`, of whom a few copy and a few
 * know a third of the items.
 */
export async function screeningExample(): Promise<
  Record<"bank" | "responses" | "key" | "compromised", string>
> {
  const random = new Random(SEED, "screening example");
  const ids = Array.from({ length: ITEMS }, (_, k) => `item-${k + 1}`);
  const rounded = (value: number): number => Number(value.toFixed(2));
  const bank = new ItemBank(
    ids.map((id) => ({ id, a: rounded(0.8 + random.uniform()), b: rounded(random.normal()), D: 1 })),
  );
  const leak = ids.filter((_, k) => k % 3 === 0);
  const planting = {
    leak,
    leakShare: 0.015,
    copiers: 0.008,
    copiedShare: 0.8,
    choices: CHOICES,
    timed: true,
  };
  const csv = responsesCsv(ids);
  const batches: string[] = [];
  await simulate(
    bank,
    { rule: ["random"], length: ITEMS, examinees: 600, seed: SEED, ...planting },
    { onResponses: (columns): void => void batches.push(csv(columns)) },
  );
  const [header, ...rows] = batches.join("").trimEnd().split("\n");
  const centreOf = (row: string): string =>
    CENTRES[Math.floor((Number.parseInt(row, 10) - 1) / SEATS) % CENTRES.length];
  const responses = `${header},centre\n${rows.map((row) => `${row},${centreOf(row)}\n`).join("")}`;
  const key = keyCsv(simulatedKey(bank, ids, SEED, CHOICES));
  return { bank: writeBank(bank), responses, key, compromised: `${leak.join("\n")}\n` };
}
