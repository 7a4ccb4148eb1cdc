// Loaded on demand, to keep the start-up of a plain `bank` short.
import { withReserved } from "@thetakit/engine";
import { type InputFile, readBlueprint } from "@thetakit/formats";
import type { ItemBank } from "@thetakit/irt-core";
import { chooseReserved } from "@thetakit/sim";

export async function withPools(bank: ItemBank, reserved: number, file?: InputFile): Promise<ItemBank> {
  const blueprint = file && (await readBlueprint(file));
  return withReserved(bank, chooseReserved(bank, reserved, bank.dimensions, blueprint));
}
