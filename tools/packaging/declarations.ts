import { dirname, relative, resolve } from "node:path";
import type { Plugin } from "rolldown";
import ts from "typescript";

/** One compiler serves every package, so that their shared types are worked out once. */
export function compilerFor(tsconfig: string): ts.Program {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(tsconfig));
  return ts.createProgram(fileNames, {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
  });
}

/**
 * Adds the type declarations of the entry points, and of every file that those refer to. What is marked internal is
 * left out, with the libraries that its types need.
 */
export function declarations(compiler: ts.Program, folder: string, entries: readonly string[]): Plugin {
  return {
    name: "declarations",
    generateBundle(): void {
      const files = new Set(entries);
      for (const file of files) {
        const { diagnostics } = compiler.emit(compiler.getSourceFile(file), (name, source) => {
          this.emitFile({ type: "asset", fileName: relative(folder, name), source });
          for (const { fileName } of ts.preProcessFile(source).importedFiles)
            if (fileName.startsWith(".")) files.add(resolve(dirname(file), fileName.replace(/js$/, "ts")));
        });
        if (diagnostics.length > 0) this.error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
      }
    },
  };
}
