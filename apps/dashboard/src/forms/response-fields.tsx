import type { ReactNode } from "react";
import { Field, Tick } from "./fields.js";
import { FileField } from "./file-field.js";

export const RESPONSE_OPTIONS = [
  "key",
  "omitted",
  "notGiven",
  "extra",
  "personColumn",
  "lowestScore",
  "ignoreUnknown",
  "trustBank",
] as const;

/** How to read a file of responses. */
export function ResponseFields(): ReactNode {
  return (
    <>
      <FileField name="key" hint="Columns id and key, if the responses are raw choices" />
      <Field name="omitted" placeholder="8,9" hint="Scored as wrong. Write blank for an empty cell" />
      <Field name="notGiven" hint="Left out. Write blank or unlisted if no proctored item was skipped" />
      <Field name="extra" placeholder="name,group" hint="Columns that hold no responses" />
      <Field name="personColumn" hint="If it is not headed person or id" />
      <Field name="lowestScore" hint="1 if categories are coded from 1; 0 states that they are not" />
      <Tick name="ignoreUnknown" hint="Columns and items that the bank lacks. They are listed" />
      <Tick name="trustBank" hint="Even if the answers contradict them" />
    </>
  );
}
