/**
 * Control characters, line separators, and the invisible ones, such as U+202E, which reverses what follows it.
 * The two joiners are spared, since Persian, the Indian scripts and emoji are spelt with them.
 */
const UNPRINTABLE = /(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Those that JSON leaves unescaped take its escapes, so that JSON keeps its meaning. */
function speltOut(character: string): string {
  const hex = (unit: string, digits: number): string => unit.charCodeAt(0).toString(16).padStart(digits, "0");
  if (character < " ") return `\\x${hex(character, 2)}`;
  return character.replace(/[\s\S]/g, (unit) => `\\u${hex(unit, 4)}`);
}

/** Users' text as one line that cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, speltOut);
}

/** As `printable`, but keeps the breaks between lines. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n");
}
