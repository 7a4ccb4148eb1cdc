import { bankFormats, writeBank } from "@thetakit/formats";
import { summariseBank } from "@thetakit/irt-core";
import type { Command } from "commander";
import { wholeNumber } from "../input/arguments.js";
import { addBankReadingOptions, type BankFlags, readBankFlags, warnAboutBank } from "../input/bank.js";
import { bankText } from "../output/bank-tables.js";
import { addExamples, addHelpList } from "../output/help.js";
import { addReportOption, type ReportMaker } from "../output/report.js";
import { addOutputOptions, type OutputFlags, publish } from "../output/results.js";

interface Flags extends BankFlags, OutputFlags {
  readonly csv?: boolean;
  readonly reserve?: number;
}

export function configure(command: Command): void {
  command.argument("<file>", "item bank, or one for each subtest: NUM=a.txt,VERB=b.txt");
  addBankReadingOptions(command).option(
    "--reserve <count>",
    "set so many items aside for verification, and put the rest in the initial pool",
    wholeNumber(1, 200_000),
  );
  addOutputOptions(command).option("--csv", "print the bank in the plain layout");
  addReportOption(command);
  addHelpList(command, "Formats", bankFormats);
  addExamples(command, [
    "bank items.xlsx --report bank.html",
    "bank TEST.PAR --scale 1.7 --out bank.csv",
    "bank bank.csv --reserve 100 --out pools.csv",
    "bank NUM=num-prm.txt,VERB=verb-prm.txt --attributes content.csv --out battery.csv",
  ]);
  command.action((file: string, flags: Flags) =>
    publish(flags, async () => {
      const { bank: stated, format, warnings } = await readBankFlags({ ...flags, bank: file });
      const bank =
        flags.reserve === undefined
          ? stated
          : (await import("../input/pools.js")).withPools(stated, flags.reserve);
      warnAboutBank(warnings);
      const summary = summariseBank(bank);
      const items = bank.items.map((item) => ({ ...item, content: item.attributes.content }));
      const csv = (): string => writeBank(bank);
      const report: ReportMaker = ({ bankReport }) => ({
        report: bankReport(bank, summary, warnings),
        settings: { bank: file, ...flags, format },
      });
      return {
        json: { items, warnings, readAs: format, summary },
        text: flags.csv ? csv : (): string => bankText(summary, format),
        csv,
        report,
      };
    }),
  );
}
