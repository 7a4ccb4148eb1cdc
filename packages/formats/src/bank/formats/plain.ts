import { isPlainHeading } from "../columns.js";
import type { BankFormat } from "../format.js";
import { readTableItems } from "../table-items.js";

export const plainFormat: BankFormat = {
  name: "plain",
  description: "CSV, XLSX or JSON with the columns id, a, b, c, …",
  isHeading: isPlainHeading,
  recognises: () => true,
  async read(source, draft): Promise<void> {
    readTableItems(await source.table(), draft, { model: source.model, standardErrors: true });
  },
};
