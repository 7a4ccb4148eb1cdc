import * as z from "zod";
import type { Route } from "./routes.js";
import { errorReply } from "./schemas.js";

function json(schema: z.ZodType): object {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io: "input" });
  return { "application/json": { schema: described } };
}

function operation({ path, summary, open, body, reply }: Route): object {
  return {
    operationId: path.split("/").at(-1),
    summary,
    // The empty requirement is for loopback, where a token is optional.
    security: open ? [] : [{ token: [] }, {}],
    requestBody: body && {
      required: true,
      description: `At most ${body.limit} bytes.`,
      content: json(body.schema),
    },
    responses: {
      200: { description: summary, content: json(reply) },
      "4XX": { $ref: "#/components/responses/refusal" },
      500: { $ref: "#/components/responses/failure" },
    },
  };
}

/** OpenAPI 3.1, from the same schemas that check the requests. */
export function openApiDocument(routes: readonly Route[]): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "thetakit",
      version: "1",
      description:
        "A stateless adaptive test and its verification. Call it from your server, never from an examinee's browser.",
    },
    paths: Object.fromEntries(
      routes.map((route) => [route.path, { [route.method.toLowerCase()]: operation(route) }]),
    ),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        refusal: { description: "The request was refused, and why", content: json(errorReply) },
        failure: { description: "The server failed; its log says where", content: json(errorReply) },
      },
    },
  };
}
