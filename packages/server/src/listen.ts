import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { InputError } from "@thetakit/engine";
import { refuseUnread } from "./unread-request.js";

const REQUEST_TIMEOUT_MS = 30_000;
/** Node looks for late requests only every 30 seconds, unless told otherwise. */
const TIMEOUT_CHECKS = 60;
/** Longer than a load balancer's usual 60 seconds, so that it never reuses a connection as it closes. */
const KEEP_ALIVE_MS = 75_000;
const GRACE_MS = 10_000;
const IDLE_CHECK_MS = 20;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EACCES: "permission denied; choose a port above 1023",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "no such host",
  EAI_AGAIN: "no such host",
};

export interface RunningServer {
  readonly url: string;
  /** Takes no more requests, and resolves once those under way are answered. */
  close(): Promise<void>;
}

/** Port 0 takes any that is free. @internal */
export async function listen(
  listener: RequestListener,
  host: string,
  port: number,
  requestTimeout = REQUEST_TIMEOUT_MS,
): Promise<RunningServer> {
  const server = createServer(
    {
      requestTimeout,
      connectionsCheckingInterval: Math.ceil(requestTimeout / TIMEOUT_CHECKS),
      keepAliveTimeout: KEEP_ALIVE_MS,
    },
    listener,
  ).on("clientError", refuseUnread);
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = CAUSES[error.code ?? ""];
    throw cause ? new InputError(`cannot listen on ${host}, port ${port}: ${cause}`) : error;
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      server.prependListener("request", (_, response) => response.setHeader("connection", "close"));
      const sweep = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), "close");
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
