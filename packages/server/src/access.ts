import { timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import { InputError } from "@thetakit/engine";
import { HttpError } from "./http-error.js";

const SHORTEST_TOKEN = 16;

/** Takes an address to listen on, or a Host header's name. */
export function isLoopback(host: string): boolean {
  return /^(localhost|::1|\[::1\])$/i.test(host) || (isIPv4(host) && host.startsWith("127."));
}

/** A web page can reach loopback, directly or by pointing its own name there. Its requests name that page. */
export function refuseForeign(host = "", origin?: string): void {
  if (!isLoopback(host.replace(/:\d+$/, ""))) {
    throw new HttpError(
      "forbidden",
      "the Host header must name this machine, as localhost or 127.0.0.1 does",
    );
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new HttpError(
      "forbidden",
      "requests from another origin are refused; call the service from a server",
    );
  }
}

/** @throws InputError unless the service is safe to start on this address. */
export function checkExposure(host: string, token: string | undefined): void {
  if (token === undefined && !isLoopback(host)) {
    throw new InputError(
      `other machines can reach "${host}", so a token is required: set THETAKIT_TOKEN to a long random text`,
    );
  }
  if (token !== undefined && !(token.length >= SHORTEST_TOKEN && /^[!-~]+$/.test(token))) {
    throw new InputError(
      `THETAKIT_TOKEN must have at least ${SHORTEST_TOKEN} ASCII characters, and no spaces`,
    );
  }
}

/** Hono's bearerAuth would refuse tokens that `checkExposure` allows, such as one with a `!`. */
export function requireToken(token: Buffer, authorization = ""): void {
  const offered = Buffer.from(/^bearer +(.*)$/i.exec(authorization)?.[1] ?? "");
  if (offered.length === token.length && timingSafeEqual(offered, token)) return;
  throw new HttpError("unauthorized", "send the service's token as `Authorization: Bearer TOKEN`", {
    "www-authenticate": "Bearer",
  });
}
