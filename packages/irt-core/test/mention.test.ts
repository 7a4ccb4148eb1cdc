import { expect, test } from "vitest";
import { InputError, mention, problemOf, wordMentions } from "../src/internal.js";

test("a fault's settings are flags in its message, and can be worded in another way", () => {
  const error = new InputError({ setting: "minLength", problem: `needs ${mention("maxSe")}, not "--cut"` });
  expect(error.message).toBe('--min-length needs --max-se, not "--cut"');
  expect(wordMentions(problemOf(error.faults[0]), (name) => name.toUpperCase()).join("")).toBe(
    'MINLENGTH needs MAXSE, not "--cut"',
  );
});
