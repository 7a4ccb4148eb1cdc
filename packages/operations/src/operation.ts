import type { InputFile, InputStream, PersonColumns } from "@thetakit/formats";
import type { PersonRecord } from "@thetakit/irt-core";
import type { RunOptions } from "@thetakit/jobs";
import type { Provenance, Report, TextBlock } from "@thetakit/report";
import { refuseIdle, type Settings, type Values } from "./settings/setting.js";

/** How an app reaches the file that a setting names. */
export interface Files {
  read(path: string, setting: string): Promise<InputFile>;
  stream(path: string, setting: string): Promise<InputStream>;
  /** A URL from which any thread can import the module. */
  moduleUrl?(path: string): string;
}

export interface OutputFile {
  readonly name: string;
  write(text: string): Promise<void>;
}

export interface Shell {
  /** `inOrder` are the arguments that have no flag. */
  commandLine(command: string, settings: Values, inOrder?: readonly string[]): string;
  /** A name that no file has yet. */
  unusedName(stem: string, extension: string): string;
}

/** What an app gives an operation. */
export interface Host {
  readonly files: Files;
  /** Threads and progress. */
  readonly work?: RunOptions;
  /** Those of the operation's `outputs` that were asked for. They are kept only if the run succeeds. */
  readonly outputs?: Readonly<Record<string, OutputFile | undefined>>;
  /** Takes a row for each person as it comes, so that no more than a batch need be held. */
  takeRows<Row>(batches: AsyncIterable<Row[]>, columns: PersonColumns<Row>): Promise<void>;
  /** Hears people's answers as they are read, in an app that shows anyone's case later. */
  onRecords?(records: readonly PersonRecord[]): void;
  /** In an app with a command line, a message can offer commands to run. */
  readonly shell?: Shell;
  onWarning?(message: string): void;
}

/** One condition of a study. Its name is empty if it is the only one. */
export interface Condition<Of extends Settings = Settings> {
  readonly name: string;
  readonly settings: Values<Of>;
}

export interface Context<Of extends Settings = Settings> extends Host {
  readonly conditions: readonly Condition<Of>[];
  /** A secret warning, such as one that gives an item's parameters, stays out of reports. */
  warn(message: string, options?: { readonly isSecret?: boolean }): void;
}

export type Reading = Pick<Context, "files" | "warn">;

/** A finished run. It is plain data, and can pass between threads. */
export interface Result<Of extends Settings = Settings, Output = unknown> {
  readonly settings: Values<Of>;
  readonly output: Output;
  readonly warnings: readonly string[];
}

/** The report package. An app passes it in, so that charts are loaded only when they are drawn. */
export type Builders = typeof import("@thetakit/report/internal");

export interface Reported extends Pick<Provenance, "seed" | "settings"> {
  readonly report: Report;
}

/** Something that a user can ask for. An app collects its settings and files, runs it, and renders its result. */
export interface Operation<Of extends Settings = Settings, Output = unknown> {
  readonly settings: Of;
  /** Settings that a command takes in order, as in `{ bank: "<file>" }`. Without any, it takes a study file. */
  readonly arguments?: Readonly<Record<string, string>>;
  /** Files that it can write. One named `out` takes the place of writing the result there. */
  readonly outputs?: Settings;
  /** Names that its settings take, under their titles, for help. */
  readonly lists?: Readonly<
    Record<string, readonly { readonly name: string; readonly description: string }[]>
  >;
  /** Command lines, without the program's name. */
  readonly examples: readonly string[];
  /** For the command reference, in Markdown: what it does, where the summary is too short to say. */
  readonly about?: string;
  /** For the command reference, in Markdown: what the JSON holds, as in `{ "mse, bias": "Errors of the scores." }`. */
  readonly fields?: Readonly<Record<string, string>>;
  /** It takes a study with several conditions. */
  readonly takesConditions?: boolean;
  /** It also takes this operation's study file, and passes over what it has no use for. */
  readonly takesStudyOf?: Operation;
  /** It uses threads, and tells of its progress. */
  readonly isLong?: boolean;
  /** Its result is a row for each person, which it gives to `takeRows`. */
  readonly hasRows?: boolean;
  /** Where the report goes if the user does not say. */
  readonly reportFile?: string;
  /** `settings` are those of the first condition. */
  run(settings: Values<Of>, context: Context<Of>): Promise<Output>;
  warnings?(output: Output): readonly (string | false | undefined)[];
  /** A value, or JSON that is already text. */
  json?(output: Output): unknown;
  csv?(output: Output): string;
  /** The result in brief. Without it, a terminal gets the report's text and tables. */
  text?(output: Output): readonly TextBlock[];
  report?(result: Result<Of, Output>, builders: Builders): Reported;
  /** A last word on a terminal, given where the result went. */
  afterword?(
    result: Result<Of, Output>,
    to: { out?: string; report?: string; json?: boolean },
  ): readonly (TextBlock | false | undefined)[];
}

export type ResultOf<Run> = Run extends Operation<infer Of, infer Output> ? Result<Of, Output> : never;

export function defineOperation<Of extends Settings, Output>(
  operation: Operation<Of, Output>,
): Operation<Of, Output> {
  return operation;
}

/** Runs an operation on parsed settings. @throws InputError, also for a setting that would have no effect. */
export async function perform<Of extends Settings, Output>(
  operation: Operation<Of, Output>,
  conditions: readonly Condition<Of>[],
  host: Host,
): Promise<Result<Of, Output>> {
  refuseIdle(
    operation.settings,
    conditions.map(({ settings }) => settings),
  );
  const warnings: string[] = [];
  const warn: Context["warn"] = (message, { isSecret } = {}) => {
    if (!isSecret) warnings.push(message);
    host.onWarning?.(message);
  };
  const [{ settings }] = conditions;
  const output = await operation.run(settings, { ...host, conditions, warn });
  return resultOf(operation, settings, output, warnings);
}

/** Adds the operation's warnings about an output, which may also have been read from a saved file. */
export function resultOf<Of extends Settings, Output>(
  operation: Operation<Of, Output>,
  settings: Values<Of>,
  output: Output,
  earlier: readonly string[] = [],
): Result<Of, Output> {
  const all = new Set([...earlier, ...(operation.warnings?.(output) ?? [])]);
  return { settings, output, warnings: [...all].filter((warning) => typeof warning === "string") };
}

/** A result's report. It has the run's warnings and settings, unless the operation gives others. */
export function reportOf<Of extends Settings, Output>(
  operation: Operation<Of, Output>,
  result: Result<Of, Output>,
  builders: Builders,
): Reported {
  if (!operation.report) throw new Error("this operation has no report");
  const { report, seed, settings = result.settings } = operation.report(result, builders);
  return { report: { warnings: result.warnings, ...report }, seed, settings };
}
