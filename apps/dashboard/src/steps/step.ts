import type { BankOutput } from "@thetakit/operations/internal";
import type { Report } from "@thetakit/report";
import type { Entries } from "../forms/entries.js";
import type { StepResult, Workspace } from "../workspace/workspace.js";

/** The working bank, or the test that was frozen from it. */
export type ItemSource = "bank" | "test";

/** Files to keep from a run, by the operation's output. `csv` is its result as CSV. */
export type Made = Readonly<Record<string, { readonly file: string; readonly label: string }>>;

/** A button that goes to another step. With `entries`, it fills in that step's form and runs it. */
export interface Offer {
  readonly label: string;
  readonly to: string;
  readonly entries?: Entries;
  /** What that form keeps of its own. */
  readonly keeps?: readonly string[];
}

/** What a page needs to know beyond its operation's settings and report. */
export interface Step {
  /** Of its page, its form and its result. */
  readonly name: string;
  readonly command: string;
  readonly title: string;
  /** What it is for, in a sentence. */
  readonly purpose: string;
  /** The words on its button. Without one, it runs as its form is edited. */
  readonly action?: string;
  /** Where its items can come from, in order of preference. */
  readonly items?: readonly ItemSource[];
  /** Other files that it cannot run without. */
  readonly needs?: readonly string[];
  /** The settings in view, and then those under each heading. Any others come under "More settings". */
  readonly fields: readonly string[];
  readonly folds?: Readonly<Record<string, readonly string[]>>;
  /** Settings of the operation that this page does not offer. */
  readonly omits?: readonly string[];
  /** Built-in data, which stands in until the user brings any. Its files are made in `tasks/examples.ts`. */
  readonly example?: {
    readonly title: string;
    readonly texts?: Entries["texts"];
    standsIn?(uploads: Entries["uploads"]): boolean;
  };
  /** It runs on opening even with the user's own data. */
  readonly opensRunning?: boolean;
  defaults?(bank: BankOutput | undefined): Entries["texts"];
  /** What other steps hand to it, beyond `items`. */
  takes?(workspace: Workspace, entered: Entries): Partial<Entries> | undefined;
  /** Fields that have no use beside these entries. What they hold is kept, and left out of a run. */
  hides?(entries: Entries): readonly string[];
  makes?(asked: Entries): Made;
  /** For an operation that has no report. */
  summary?(output: unknown): Pick<Report, "title" | "finding" | "lead">;
  offers?(result: StepResult): readonly Offer[];
}
