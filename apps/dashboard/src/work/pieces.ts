import { parse, stringify } from "devalue";
import type { StepResult } from "../workspace/workspace.js";

// Copying a screening of 100,000 people between threads would pause the page, so its people cross in pieces.

const PIECE = 1000;

type Crossing = Pick<StepResult, "figures" | "pieces">;

function withPeople<Of extends Crossing>(result: Of, people: readonly unknown[]): Of {
  const { figures } = result;
  return { ...result, figures: figures && { ...figures, output: { ...Object(figures.output), people } } };
}

/** A result to send to another thread. The pieces are made once, and kept with it. */
export function inPieces<Of extends Crossing>(result: Of): Of {
  const { people } = Object(result.figures?.output);
  if (!Array.isArray(people)) return result;
  const piece = (_: unknown, k: number): Blob =>
    new Blob([stringify(people.slice(k * PIECE, (k + 1) * PIECE))]);
  const pieces = result.pieces ?? Array.from({ length: Math.ceil(people.length / PIECE) }, piece);
  return withPeople({ ...result, pieces }, []);
}

/** A result that another thread sent. The page answers the user between pieces. */
export async function reassembled<Of extends Crossing>(result: Of): Promise<Of> {
  if (!result.pieces) return result;
  const people: unknown[] = [];
  for (const piece of result.pieces) people.push(...parse(await piece.text()));
  return withPeople(result, people);
}
