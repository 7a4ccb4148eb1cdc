import { join } from "node:path";
import ts from "typescript";

/** TypeScript's own declarations, which take most of a run of `tsc` to read. */
const standardLibraries = new Map<string, ts.SourceFile | undefined>();

/** Does what `tsc --strict --module nodenext --target es2022 FILE` does in a folder, and returns its complaints. */
export function compile(folder: string, file: string, skipLibCheck = false): string {
  const options: ts.CompilerOptions = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    skipDefaultLibCheck: true,
    skipLibCheck,
  };
  const plain = ts.createCompilerHost(options);
  const host: ts.CompilerHost = {
    ...plain,
    getCurrentDirectory: () => folder,
    getSourceFile(name, version) {
      if (!name.startsWith(String(plain.getDefaultLibLocation?.())))
        return plain.getSourceFile(name, version);
      if (!standardLibraries.has(name)) standardLibraries.set(name, plain.getSourceFile(name, version));
      return standardLibraries.get(name);
    },
  };
  const program = ts.createProgram([join(folder, file)], options, host);
  return ts.formatDiagnostics([...ts.getPreEmitDiagnostics(program), ...program.emit().diagnostics], host);
}
