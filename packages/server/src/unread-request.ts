import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { HttpError } from "./http-error.js";

/** The refusal for an error that Node met while reading a request. */
export function unreadRequest(error: NodeJS.ErrnoException | null): HttpError {
  if (error?.code === "ERR_HTTP_REQUEST_TIMEOUT")
    return new HttpError("timeout", "the request took too long to arrive");
  if (error?.code === "HPE_HEADER_OVERFLOW") return new HttpError("too-large", "the headers are too large");
  return new HttpError("invalid-request", "the request was cut off, or is not HTTP");
}

/** Node's own reply to such a request has no body. */
export function refuseUnread(error: Error, socket: Duplex): void {
  const { status, body } = unreadRequest(error);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "connection: close",
    "content-type: application/json",
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy(error);
}
