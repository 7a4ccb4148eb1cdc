import { chmodSync, cpSync, existsSync } from "node:fs";
import { defineConfig, type Plugin } from "rolldown";
import { NOTICES_FILE, noticesOf } from "../../tools/packaging/notices.js";

const SITE = "../dashboard/dist";

const companionFiles: Plugin = {
  name: "companion-files",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: noticesOf(this.getModuleIds()) });
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
  writeBundle(): void {
    chmodSync("dist/main.js", 0o755);
    // Turbo builds the site first. Without it, every command but `dashboard` still works.
    if (existsSync(SITE)) cpSync(SITE, "dist/dashboard", { recursive: true });
  },
};

export default defineConfig({
  input: ["src/main.ts", "src/worker.ts"],
  platform: "node",
  tsconfig: "../../tsconfig.base.json",
  transform: { target: "node20" },
  // The solver finds its WebAssembly beside its own file.
  external: ["highs"],
  plugins: [companionFiles],
  // Node starts CommonJS sooner than modules, and sooner still without comments. Licences are in the notices.
  output: { dir: "dist", format: "cjs", cleanDir: true, comments: false },
});
