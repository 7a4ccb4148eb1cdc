import type { HttpBindings } from "@hono/node-server";
import type { StatelessTest } from "@thetakit/engine";
import { Hono } from "hono";
import * as z from "zod";
import { refuseForeign, requireToken } from "./access.js";
import { HttpError } from "./http-error.js";
import { openApiDocument } from "./openapi.js";
import { readJson } from "./request-body.js";
import { type Route, routes } from "./routes.js";

/** Takes one log entry. No entry holds an answer, an item or a person's id. */
export type Log = (entry: Readonly<Record<string, unknown>>) => void;

export interface AppOptions {
  readonly onLoopback: boolean;
  readonly token: string | undefined;
  readonly log: Log;
}

const REPLY_HEADERS = { "content-type": "application/json", "cache-control": "no-store" };

function withDocument(): Route[] {
  const document = openApiDocument(routes);
  return [
    ...routes,
    {
      method: "GET",
      path: "/openapi.json",
      summary: "",
      open: true,
      reply: z.unknown(),
      handle: (): object => document,
    },
  ];
}

/** A failure's message may quote the request, so only where it happened is logged. */
function framesOf(error: unknown): string[] | undefined {
  return (error as Error | undefined)?.stack?.split("\n").filter((line) => /^\s+at /.test(line));
}

/** @internal */
export function createApp(
  test: StatelessTest,
  { onLoopback, token, log }: AppOptions,
): Hono<{ Bindings: HttpBindings }> {
  const secret = token === undefined ? undefined : Buffer.from(token);
  const served = withDocument();

  const reply = async (route: Route | undefined, request: HttpBindings["incoming"]): Promise<Response> => {
    const { headers, method } = request;
    if (onLoopback) refuseForeign(headers.host, headers.origin);
    if (secret && !route?.open) requireToken(secret, headers.authorization);
    if (!route)
      throw new HttpError("not-found", `the routes are ${served.map(({ path }) => path).join(", ")}`);
    if ((method === "HEAD" ? "GET" : method) !== route.method) {
      throw new HttpError("method-not-allowed", `${route.path} takes ${route.method}`, {
        allow: route.method,
      });
    }
    const body = route.body && (await readJson(request, route.body.limit));
    return new Response(JSON.stringify(await route.handle(test, body)), { headers: REPLY_HEADERS });
  };

  const respond = async (route: Route | undefined, request: HttpBindings["incoming"]): Promise<Response> => {
    const start = performance.now();
    let refusal: HttpError | undefined;
    let stack: string[] | undefined;
    const response = await reply(route, request).catch((error) => {
      refusal = HttpError.from(error);
      if (refusal.code === "internal") stack = framesOf(error);
      return refusal.response();
    });
    const milliseconds = Math.round(100 * (performance.now() - start)) / 100;
    // The route, not the URL, which a caller may have put anything in.
    log({
      event: "request",
      method: request.method,
      route: route?.path,
      status: response.status,
      error: refusal?.code,
      milliseconds,
      stack,
    });
    return response;
  };

  const app = new Hono<{ Bindings: HttpBindings }>();
  for (const route of served) app.all(route.path, ({ env }) => respond(route, env.incoming));
  return app.notFound(({ env }) => respond(undefined, env.incoming));
}
