import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CONTENT_POLICY } from "@thetakit/dashboard/policy";
import { InputError } from "@thetakit/irt-core";
import { defineOperation, wholeNumber } from "@thetakit/operations/internal";
import { serveSite } from "@thetakit/server/internal";

const DEFAULT_PORT = 8090;

export default defineOperation({
  settings: { port: wholeNumber(0, 65_535, `0 takes any that is free (default: ${DEFAULT_PORT})`, "number") },
  arguments: {},
  about: "It runs until it is stopped. See [the dashboard](dashboard.md).",
  examples: ["dashboard", "dashboard --port 9000"],
  async run({ port = DEFAULT_PORT }): Promise<void> {
    // The build puts the site beside the bundle.
    const site = fileURLToPath(new URL("./dashboard", import.meta.url));
    if (!existsSync(site))
      throw new InputError("this copy was built without the dashboard; run `npm run build`");
    const { url } = await serveSite(site, { port, policy: CONTENT_POLICY });
    console.log(`${url}/`);
    console.error(
      "Open that address in a browser. Your files are read there, and sent nowhere. Ctrl+C stops this.",
    );
  },
});
