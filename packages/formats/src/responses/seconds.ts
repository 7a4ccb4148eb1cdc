import { MOST_SECONDS } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import { cleanCell, isMissing, parseNumber } from "../table/cells.js";

const PLAIN = /^\d+(?:\.\d+)?$/;

/** The response time in a cell, to the millisecond: 0 if it is unknown, and NaN if the cell holds no time. */
export function secondsIn(raw: string): number {
  const seconds = PLAIN.test(raw) ? Number(raw) : isMissing(cleanCell(raw)) ? 0 : parseNumber(cleanCell(raw));
  return seconds >= 0 && seconds <= MOST_SECONDS ? Math.round(1000 * seconds) / 1000 : Number.NaN;
}

export function timeProblem(raw: string): string {
  return `the time must be 0 to ${MOST_SECONDS} seconds, found ${quoted(cleanCell(raw))}`;
}
