import * as z from "zod";
import { savedFileSchema } from "../saved/saved-file.js";
import type { Answer } from "./answer-sheet.js";

export const SESSION_FORMAT = "thetakit-session";
/** Version 2 adds response times. A session without any stays at version 1, which earlier releases can resume. */
export const SESSION_VERSION = 2;
export const UNTIMED_SESSION_VERSION = 1;

/** One person's test, at any point. It is plain JSON, and holds no item parameters. */
export interface SavedSession {
  readonly format: typeof SESSION_FORMAT;
  readonly version: number;
  readonly testHash: string;
  readonly person: string;
  readonly exclude: readonly string[];
  readonly answers: readonly Answer[];
  /** Null until verification starts. */
  readonly verification: { readonly planHash: string; readonly answers: readonly Answer[] } | null;
  /** The item that was chosen and is not yet answered. */
  readonly pending: string | null;
}

const answers = z.array(
  z.strictObject({ item: z.string(), response: z.int(), seconds: z.number().optional() }),
);

export const savedSessionSchema: z.ZodType<SavedSession> = savedFileSchema(SESSION_FORMAT, SESSION_VERSION, {
  testHash: z.string(),
  person: z.string().min(1),
  exclude: z.array(z.string()),
  answers,
  verification: z.strictObject({ planHash: z.string(), answers }).nullable(),
  pending: z.string().nullable(),
});
