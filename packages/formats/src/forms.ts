import { csvRow } from "./table/cells.js";

/** A row for each item of each form, in order. */
export function formsCsv(forms: readonly { readonly items: readonly string[] }[]): string {
  const rows = forms.flatMap(({ items }, form) => items.map((id, position) => [form + 1, position + 1, id]));
  return [["form", "position", "id"], ...rows].map(csvRow).join("");
}
