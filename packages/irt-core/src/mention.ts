const MENTION = /⟦(\w+)⟧/;

/** Stands for a setting in a message, by its name in a study file, so that each app can word it in its own way. */
export function mention(setting: string): string {
  return `⟦${setting}⟧`;
}

/** A message in parts, with each setting that it mentions replaced by what `word` makes of it. */
export function wordMentions<Word>(message: string, word: (setting: string) => Word): (string | Word)[] {
  return message.split(MENTION).map((part, k) => (k % 2 === 0 ? part : word(part)));
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A message with its settings as flags, such as `--max-se`. */
export function withFlags(message: string): string {
  return wordMentions(message, (setting) => `--${kebabCase(setting)}`).join("");
}
