import { readForm } from "@thetakit/formats/internal";
import type { Files } from "../operation.js";
import { file, wholeNumber } from "../settings/kinds.js";
import { needing, type Values } from "../settings/setting.js";
import { tableFile, type tableSettings } from "./tables.js";

export const formSettings = {
  form: file("give everyone this fixed form: a table of item ids, as `thetakit assemble` writes"),
  ...needing(["form"], {
    formId: wholeNumber(0, Number.MAX_SAFE_INTEGER, "the form's number, if that table has several"),
  }),
};

/** The ids of the form's items, in order. */
export async function loadForm(
  values: Values<typeof formSettings & typeof tableSettings>,
  files: Files,
): Promise<string[] | undefined> {
  if (values.form === undefined) return undefined;
  return readForm(await tableFile("form", values.form, values, files), values.formId);
}
