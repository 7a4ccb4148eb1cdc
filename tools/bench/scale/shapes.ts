import type { BankShape } from "../banks.js";

interface Shape {
  readonly heading: string;
  readonly bank: BankShape;
  readonly length: number;
}

export const SHAPES: readonly Shape[] = [
  { heading: "5 of 50", bank: { size: 50 }, length: 5 },
  { heading: "30 of 600", bank: { size: 600 }, length: 30 },
  { heading: "200 of 600", bank: { size: 600 }, length: 200 },
  { heading: "30 of 20,000", bank: { size: 20_000 }, length: 30 },
  { heading: "30 of 600, graded", bank: { size: 600, graded: true }, length: 30 },
];

export const DIMENSIONS = 5;
