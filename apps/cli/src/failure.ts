import { getSystemErrorMap } from "node:util";

/** The command could not finish, through no fault of its input or of thetakit. It is shown without a stack trace. */
export class Failure extends Error {
  override readonly name = "Failure";
}

/** A complaint of the operating system, such as a full disk, in its words. Any other error stays as it is. */
export function systemFailure(place: string, error: NodeJS.ErrnoException): Error {
  const [, cause] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return cause === undefined ? error : new Failure(`${place}: ${cause}`);
}
