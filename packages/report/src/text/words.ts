import { count } from "./numbers.js";

/** As in "a, b and c", ending in "and 4 more" past the limit. */
export function listed(parts: readonly string[], limit = 8): string {
  const shown =
    parts.length > limit ? [...parts.slice(0, limit), `${count(parts.length - limit)} more`] : parts;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message of the command line as a sentence, without the flags that it gives in brackets. */
export function asSentence(message: string): string {
  const text = message.replace(/ \(--[a-z-]+\)/g, "").replace(/[^.!?…]$/u, "$&.");
  return /^[a-z]+ /.test(text) ? capitalised(text) : text;
}

export function withMinusSigns(text: string): string {
  return text.replace(/ -(?=\d)/g, " −");
}

/** Cuts text that has to fit a fixed space. */
export function shortened(text: string, limit: number): string {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : text;
}

/** A stated rate, as in 5% or 0.25%. */
export function rateText(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`;
}
