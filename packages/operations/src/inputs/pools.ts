// Loaded on demand, to keep the start-up of a plain `bank` short.
import { type Blueprint, withReserved } from "@thetakit/engine";
import type { ItemBank } from "@thetakit/irt-core";
import { chooseReserved } from "@thetakit/sim";

export function withPools(bank: ItemBank, reserved: number, blueprint?: Blueprint): ItemBank {
  return withReserved(bank, chooseReserved(bank, reserved, bank.dimensions, blueprint));
}
