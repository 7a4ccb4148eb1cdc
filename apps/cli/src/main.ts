#!/usr/bin/env node
import { InputError } from "@thetakit/irt-core";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { configure } from "./command.js";
import { commands } from "./commands/registry.js";
import { printable } from "./output/table.js";

const BAD_INPUT = 2;

async function run(args: string[]): Promise<void> {
  const program = new Command("thetakit")
    .description("Designs, runs and verifies computerized adaptive tests.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see the options and examples.")
    .addHelpText(
      "after",
      "\nStart with `thetakit demo`. `thetakit COMMAND --help` has options and examples.",
    );
  const named = args[0] === "help" ? args[1] : args[0];
  for (const { name, summary, load } of commands) {
    const command = program.command(name).description(summary);
    if (name === named) configure(command, (await load()).default);
  }
  await program.parseAsync(args, { from: "user" });
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof InputError) {
    console.error(`error: ${error.message.split("\n").map(printable).join("\n       ")}`);
    process.exitCode = BAD_INPUT;
  } else {
    console.error(error);
    process.exitCode = 1;
  }
}

/** Node leaves when nothing is left to wait for, even if the command has not finished. */
function reportStall(): void {
  report(new Error("the command stopped before it had finished"));
}

process.once("beforeExit", reportStall);
run(process.argv.slice(2))
  .catch(report)
  .finally(() => process.off("beforeExit", reportStall));
