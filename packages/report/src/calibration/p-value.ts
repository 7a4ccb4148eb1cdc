import { decimal } from "../text/numbers.js";

export function pValue(p: number | null | undefined): string {
  return typeof p === "number" && p < 0.001 ? "< 0.001" : decimal(p, 3);
}
