import { fileURLToPath } from "node:url";

/** The native compiler. Both it and the `typescript` whose API the build uses offer a `tsc`, so it goes by its path. */
export const TSC: string = fileURLToPath(
  new URL("../../node_modules/typescript-native/bin/tsc", import.meta.url),
);
