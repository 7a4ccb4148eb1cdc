import { getRequestListener } from "@hono/node-server";
import type { LiveTest } from "@thetakit/engine";
import { checkExposure, isLoopback } from "./access.js";
import { createApp, type Log } from "./app.js";
import { HttpError } from "./http-error.js";
import { listen, type RunningServer } from "./listen.js";

export interface ServeOptions {
  /** Default 127.0.0.1. Any address but loopback needs a token. */
  readonly host?: string;
  /** Default 8080; 0 takes any that is free. */
  readonly port?: number;
  /** If set, callers must send it as a bearer token. */
  readonly token?: string;
  /** The milliseconds in which a whole request must arrive. Default 30,000. */
  readonly requestTimeout?: number;
  /** Default: a line of JSON on stdout. */
  readonly log?: Log;
}

function ignore(): void {}

/** A closed or full stdout is ignored, so the service outlives its log's reader. `console.log` would slow it by a fifth. */
function logToStdout(): Log {
  process.stdout.off("error", ignore).on("error", ignore);
  return (entry) =>
    void process.stdout.write(`${JSON.stringify({ time: new Date().toISOString(), ...entry })}\n`);
}

/** Starts the service. It keeps no state, so any number of copies can share the load. */
export async function serve(
  test: LiveTest,
  { host = "127.0.0.1", port = 8080, token, requestTimeout, log = logToStdout() }: ServeOptions = {},
): Promise<RunningServer> {
  checkExposure(host, token);
  const app = createApp(test.stateless, { onLoopback: isLoopback(host), token, log });
  const errorHandler = (): Response =>
    new HttpError("invalid-request", "the URL or the Host header is malformed").response();
  const server = await listen(getRequestListener(app.fetch, { errorHandler }), host, port, requestTimeout);
  const { testHash, planHash, withdrawnHash } = test.stateless;
  log({ event: "listening", url: server.url, testHash, planHash, withdrawnHash });
  return {
    url: server.url,
    async close(): Promise<void> {
      await server.close();
      log({ event: "stopped" });
    },
  };
}
