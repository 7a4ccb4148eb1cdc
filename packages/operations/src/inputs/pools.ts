// Loaded on demand, to keep the start-up of a plain `bank` short.
import { withReserved } from "@thetakit/engine/internal";
import { type InputFile, readBlueprint } from "@thetakit/formats/internal";
import type { ItemBank } from "@thetakit/irt-core";
import { chooseReserved } from "@thetakit/sim/internal";

export async function withPools(bank: ItemBank, reserved: number, file?: InputFile): Promise<ItemBank> {
  const blueprint = file && (await readBlueprint(file));
  return withReserved(bank, chooseReserved(bank, reserved, bank.dimensions, blueprint));
}
