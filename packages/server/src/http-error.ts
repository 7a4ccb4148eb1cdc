import { InputError } from "@thetakit/engine";

const STATUS = {
  "invalid-json": 400,
  "invalid-request": 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "method-not-allowed": 405,
  timeout: 408,
  "too-large": 413,
  "unsupported-media-type": 415,
  "invalid-input": 422,
  internal: 500,
} as const;

export type ErrorCode = keyof typeof STATUS;
export const ERROR_CODES = Object.keys(STATUS) as ErrorCode[];

/** A refusal, whose message is for the caller. */
export class HttpError extends Error {
  override readonly name = "HttpError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly headers: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }

  /** The engine's refusals keep their message. Any other error may hold secrets, and does not. */
  static from(error: unknown): HttpError {
    if (error instanceof HttpError) return error;
    if (error instanceof InputError) return new HttpError("invalid-input", error.message);
    return new HttpError("internal", "the server failed; its log says where");
  }

  get status(): number {
    return STATUS[this.code];
  }

  /** The one shape of every error. */
  get body(): string {
    return JSON.stringify({ error: { code: this.code, message: this.message } });
  }

  response(): Response {
    const { body, status, headers } = this;
    return new Response(body, {
      status,
      headers: { "content-type": "application/json", ...headers },
    });
  }
}
