import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type HtmlTagDescriptor, type Plugin } from "vite";
import { NOTICES_FILE, noticesOf } from "../../tools/packaging/notices.js";
import { manual } from "./manual.js";
import { CONTENT_POLICY } from "./src/policy.js";

/** The policy is in the page itself, so that it holds on any host. Vite's development server could not run under it. */
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: (): HtmlTagDescriptor[] => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY } },
  ],
};

/** Vite's own list of licences leaves out what only the worker uses. The worker is built first. */
const bundled: string[] = [];
const listModules = (): Plugin => ({
  name: "list-modules",
  buildEnd(): void {
    bundled.push(...this.getModuleIds());
  },
});
const notices: Plugin = {
  name: "notices",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: noticesOf(bundled) });
  },
};

const rolldownOptions = {
  // The solver imports this only under Node.
  external: ["node:module"],
  // Operations load some modules on demand for the sake of the command line's start-up.
  checks: { ineffectiveDynamicImport: false },
};

export default defineConfig({
  base: "./",
  plugins: [react(), contentPolicy, listModules(), notices, manual],
  resolve: {
    alias: [
      {
        find: /^@thetakit\/([\w-]+)$/,
        replacement: fileURLToPath(new URL("../../packages/$1/src/index.ts", import.meta.url)),
      },
      {
        find: /^@thetakit\/([\w-]+)\/internal$/,
        replacement: fileURLToPath(new URL("../../packages/$1/src/internal.ts", import.meta.url)),
      },
    ],
  },
  worker: { format: "es", plugins: (): Plugin[] => [listModules()], rolldownOptions },
  build: {
    rolldownOptions,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
});
