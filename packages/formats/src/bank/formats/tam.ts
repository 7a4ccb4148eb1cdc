import { nameKey } from "@thetakit/irt-core/internal";
import type { BankFormat } from "../format.js";
import { readTableItems } from "../table-items.js";

export const tamFormat: BankFormat = {
  name: "tam",
  description: "TAM's item_irt: item, alpha, beta, tau.Cat1, …",
  scale: 1,
  recognises: async (source) => (await source.table()).header.map(nameKey).includes("taucat1"),
  async read(source, draft): Promise<void> {
    readTableItems(await source.table(), draft, { model: source.model });
  },
};
