import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import erfcx from "@stdlib/math-base-special-erfcx";

/** Φ(z), which keeps its relative precision in the lower tail. */
export function normalCdf(z: number): number {
  return erfc(-z * Math.SQRT1_2) / 2;
}

/** φ(z)/Φ(z), finite where both underflow. */
export function inverseMillsRatio(z: number): number {
  return Math.sqrt(2 / Math.PI) / erfcx(-z * Math.SQRT1_2);
}

/** Φ⁻¹(p) */
export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}
