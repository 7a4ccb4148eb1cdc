/** φ(z). It stands apart from normal.ts, whose libraries take a few milliseconds to load. */
export function normalDensity(z: number): number {
  return Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI);
}
