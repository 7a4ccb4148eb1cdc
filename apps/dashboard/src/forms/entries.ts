/** Files that the user chose for one field, and how to read them. */
export interface Upload {
  readonly files: readonly File[];
  readonly encoding?: string;
  readonly sheet?: string;
}

/** What a form holds, under the names that a study file uses. Text is as a flag would have it. */
export interface Entries {
  readonly texts: Readonly<Record<string, string | undefined>>;
  readonly uploads: Readonly<Record<string, Upload | undefined>>;
}

export const NO_ENTRIES: Entries = { texts: {}, uploads: {} };

/** The entries of several forms as one. The later ones win. */
export function joined(...forms: readonly Partial<Entries>[]): Entries {
  const all = (part: keyof Entries): never => Object.assign({}, ...forms.map((form) => form[part])) as never;
  return { texts: all("texts"), uploads: all("uploads") };
}

/** Leaves out fields that the form hides, and whose entries it keeps for when they come back. */
export function without(entries: Entries, names: readonly string[]): Entries {
  const blanks = Object.fromEntries(names.map((name) => [name, undefined]));
  return joined(entries, { texts: blanks, uploads: blanks });
}

/** A ticked box's text. */
export const TICKED = "true";
