import type { IncomingMessage } from "node:http";
import type * as z from "zod";
import { HttpError } from "./http-error.js";
import { unreadRequest } from "./unread-request.js";

const FAULTS_LISTED = 20;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * Stops keeping bytes at `limit`, whether or not the caller declared a length. Hono's bodyLimit would triple the cost
 * of a request, by its web stream, and break the connection that it refuses on.
 */
function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(new HttpError("too-large", `the body may be at most ${limit} bytes; send less at a time`));
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(unreadRequest(request.socket.errored)));
  });
}

export async function readJson(request: IncomingMessage, limit: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? "")) {
    throw new HttpError("unsupported-media-type", "send JSON, with `Content-Type: application/json`");
  }
  const bytes = await readBytes(request, limit);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new HttpError("invalid-json", `the body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** `place` says where in the body the value stands. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  place: readonly PropertyKey[] = [],
): Value {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const faults = error.issues
    .slice(0, FAULTS_LISTED)
    .map(({ path, message }) => `${[...place, ...path].join(".") || "body"}: ${message}`);
  throw new HttpError("invalid-request", faults.join("\n"));
}
