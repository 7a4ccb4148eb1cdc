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

/** A ticked box's text. */
export const TICKED = "true";

/** The entries of several forms as one. The later ones win. */
export function joined(...forms: readonly (Partial<Entries> | undefined)[]): Entries {
  const all = (part: keyof Entries): never =>
    Object.assign({}, ...forms.map((form) => form?.[part])) as never;
  return { texts: all("texts"), uploads: all("uploads") };
}

/** The entries that are filled in, and whose names are wanted. */
export function filled(
  { texts, uploads }: Entries,
  isWanted: (name: string) => boolean = (): boolean => true,
): Entries {
  const kept = (part: object): never =>
    Object.fromEntries(Object.entries(part).filter(([name, value]) => value && isWanted(name))) as never;
  return { texts: kept(texts), uploads: kept(uploads) };
}

export function uploadOf(file: File | undefined): Upload | undefined {
  return file && { files: [file] };
}

/** Each upload with its setting's name. */
export function uploadsIn({ uploads }: Entries): [name: string, upload: Upload][] {
  return Object.entries(uploads).filter((entry): entry is [string, Upload] => entry[1] !== undefined);
}

/** The names under which two forms differ. A file that was chosen again differs, since it may have been mended. */
export function differences(one: Entries, other: Entries): string[] {
  const partsOf = ({ texts, uploads }: Entries, name: string): unknown[] => {
    const { files = [], encoding, sheet } = uploads[name] ?? {};
    return [texts[name]?.trim() ?? "", encoding, sheet, files.length, ...files];
  };
  const { texts, uploads } = joined(one, other);
  return Object.keys({ ...uploads, ...texts }).filter((name) => {
    const before = partsOf(one, name);
    return partsOf(other, name).some((part, k) => part !== before[k]);
  });
}
