import { type Entries, uploadsIn } from "../forms/entries.js";

const copies = new WeakMap<File, Promise<File>>();

/** A browser refuses to read a file that was saved again or moved after it was chosen, so each is copied at once. */
export function keepCopy(file: File): void {
  const copy = new Response(file.stream()).blob().then((blob) => new File([blob], file.name));
  // If it cannot be read now, whoever reads the file itself will say so.
  copies.set(
    file,
    copy.catch(() => file),
  );
}

export async function withCopies(entries: Entries): Promise<Entries> {
  const uploads = uploadsIn(entries).map(async ([name, upload]) => [
    name,
    { ...upload, files: await Promise.all(upload.files.map((file) => copies.get(file) ?? file)) },
  ]);
  return { texts: entries.texts, uploads: Object.fromEntries(await Promise.all(uploads)) };
}
