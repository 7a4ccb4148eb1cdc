import { InputError } from "@thetakit/irt-core";
import * as z from "zod";
import { defineRule } from "../rule.js";
import { NO_ITEM, type SelectionContext, type Selector } from "../selector.js";

function formOf({ bank, candidates, length }: SelectionContext, listed: string): number[] {
  const unused = new Set(candidates);
  const form = listed.split("/").map((text) => {
    const id = text.trim();
    const item = bank.indexOf(id);
    if (unused.delete(item)) return item;
    const problem = candidates.includes(item) ? "is listed twice" : "is not among the items of this test";
    throw new InputError(`fixed: the item "${id}" ${problem}`);
  });
  if (form.length >= length) return form;
  throw new InputError(`fixed: a form of ${form.length} items cannot fill a test of length ${length}`);
}

export const fixed = defineRule({
  name: "fixed",
  description: "A fixed form: the same items in the same order for everyone",
  dimensions: "any",
  options: z.object({
    items: z.string().optional().describe("ids in order, as in A1/B7/C2; default, the order of the bank"),
  }),
  create(context, { items }): Selector {
    const { candidates } = context;
    const form = items === undefined ? (context.form ?? candidates) : Int32Array.from(formOf(context, items));
    return {
      select(_, eligible): number {
        for (let k = 0; k < form.length; k++) if (eligible.has(form[k])) return form[k];
        return NO_ITEM;
      },
      merits(_, merits): void {
        for (const item of candidates) merits[item] = -Infinity;
        for (let k = 0; k < form.length; k++) merits[form[k]] = form.length - k;
      },
    };
  },
});
