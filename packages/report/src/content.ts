import type { PlotOptions } from "@observablehq/plot";
import type { SeriesStyle } from "./design/series.js";

/** One entry of a chart's legend. `mark` says how the chart draws it. */
export interface LegendEntry {
  readonly label: string;
  readonly style: SeriesStyle;
  readonly mark: "line" | "point" | "line-point" | "area";
}

/** A chart that can be drawn at any width, in any document. */
export interface Chart {
  readonly kind: "chart";
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  /** What it shows, for someone who cannot see it. */
  readonly alternative: string;
  readonly legend: readonly LegendEntry[];
  /** Takes a whole row of a report, where others take half. */
  readonly isWide?: boolean;
  plot(width: number): PlotOptions;
}

/** A row's text by column heading. A column is left out if no row has a cell in it. */
export type Row = Readonly<Record<string, string | undefined>>;

export interface Table {
  readonly kind: "table";
  readonly title: string;
  readonly rows: readonly Row[];
  readonly note?: string;
  /** Puts a series' mark beside the rows whose first cell names it. */
  readonly styles?: ReadonlyMap<string, SeriesStyle>;
}

/** Terms with what they mean, or settings with their values. */
export interface Definitions {
  readonly kind: "definitions";
  readonly title?: string;
  readonly entries: readonly (readonly [term: string, text: string])[];
}

/** Short paragraphs. Warnings are set apart. */
export interface Notes {
  readonly kind: "notes" | "warnings";
  readonly title?: string;
  readonly lines: readonly string[];
}

export type Block = Chart | Table | Definitions | Notes;

/** A paragraph or a table, for a terminal. */
export type TextBlock = string | Omit<Table, "kind">;

export interface Section {
  readonly title: string;
  readonly lead?: string;
  readonly blocks: readonly Block[];
}

/** A headline figure. */
export interface Highlight {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
}

/** What a result says, as text and charts. All of its text is plain, and is escaped when rendered. */
export interface Report {
  readonly title: string;
  /** The result in one sentence. */
  readonly finding: string;
  readonly lead?: string;
  readonly highlights: readonly Highlight[];
  readonly warnings?: readonly string[];
  readonly sections: readonly Section[];
  /** Set tightly, to print on one sheet. */
  readonly isOnePage?: boolean;
}

/** What reproduces a result. */
export interface Provenance {
  /** thetakit's version. */
  readonly version: string;
  /** Left out when nothing was random. */
  readonly seed?: number | string;
  /** By their names in a study file. */
  readonly settings?: object;
  /** The command line, quoted for a shell. */
  readonly command?: string;
}
