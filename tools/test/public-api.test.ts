// After an intended change, renew the records with `npm test -- public-api --update`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../docs/pages.js";
import { compilerFor } from "../packaging/declarations.js";

const compiler = compilerFor(join(ROOT, "tsconfig.base.json"));
const checker = compiler.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** A name's declarations as they are published, without comments and private members. */
function signatureOf(symbol) {
  const [declaration] = symbol.declarations;
  let emitted: ts.SourceFile;
  compiler.emit(declaration.getSourceFile(), (name, text) => {
    emitted = ts.createSourceFile(name, text, ts.ScriptTarget.Latest);
  });
  const name = symbol.name === "default" ? "_default" : symbol.name;
  return emitted.statements
    .filter((statement) => (statement.declarationList?.declarations[0] ?? statement).name?.text === name)
    .map((statement) => printer.printNode(ts.EmitHint.Unspecified, statement, emitted))
    .join("\n")
    .replace(/^(export )?(declare )?|^ +private .*\n/gm, "");
}

test.each(readdirSync(join(ROOT, "packages")))("the public API of %s is as recorded", async (name) => {
  const entry = checker.getSymbolAtLocation(
    compiler.getSourceFile(join(ROOT, "packages", name, "src/index.ts")),
  );
  const record = checker.getExportsOfModule(entry).map((exported) => {
    const note = ts.isTypeOnlyExportDeclaration(exported.declarations[0]) ? " (type)" : "";
    const signature = signatureOf(checker.getAliasedSymbol(exported));
    expect(signature, exported.name).not.toBe("");
    return `// ${exported.name}${note}\n${signature}\n`;
  });
  await expect(record.sort().join("\n")).toMatchFileSnapshot(`public-api/${name}.txt`);
});
