#!/usr/bin/env node
import { inspect } from "node:util";
import { InputError } from "@thetakit/irt-core";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { configure } from "./command.js";
import { commands } from "./commands/registry.js";
import { Failure, systemFailure } from "./failure.js";
import { printableLines } from "./output/printable.js";

const BAD_INPUT = 2;

async function run(args: string[]): Promise<void> {
  const program = new Command("thetakit")
    .description("Designs, runs and verifies computerized adaptive tests.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printableLines(text)) })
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

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
    return;
  }
  const isExpected = error instanceof InputError || error instanceof Failure;
  console.error(
    printableLines(isExpected ? `error: ${error.message.replaceAll("\n", "\n       ")}` : inspect(error)),
  );
  process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
}

// Neither stream's error ends the program, which may be a service. A reader that has seen enough, such as `head`,
// closes the pipe, and that is no failure.
process.stderr.on("error", () => {});
process.stdout.on("error", () => {});
process.stdout.once("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") report(systemFailure("stdout", error));
});

/** Node also leaves when nothing is left to wait for. */
function reportEarlyExit(): void {
  report(new Failure("the command stopped before it had finished, as it does if a rule calls process.exit"));
}

process.once("exit", reportEarlyExit);
run(process.argv.slice(2))
  .catch(report)
  .finally(() => process.off("exit", reportEarlyExit));
