import { InputError } from "@thetakit/irt-core";
import type { Value } from "./schema.js";

export type Inequality = "<" | "<=" | ">" | ">=";

export type Condition =
  | { readonly kind: "all" | "any"; readonly parts: readonly Condition[] }
  | { readonly kind: "not"; readonly part: Condition }
  | { readonly kind: "missing"; readonly attribute: string }
  | { readonly kind: "equals"; readonly attribute: string; readonly value: Value }
  | { readonly kind: "among"; readonly attribute: string; readonly values: readonly (Value | Run)[] }
  | { readonly kind: Inequality; readonly attribute: string; readonly bound: number };

/** R's `from:to`. */
export interface Run {
  readonly from: number;
  readonly to: number;
}

interface Token {
  readonly kind: "number" | "text" | "name" | "symbol";
  readonly text: string;
}

const DEEPEST = 50;
// Word processors and spreadsheets turn straight quotes into curly ones.
const TOKEN =
  /(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)L?|(?<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|‘[^’]*’)|(?<name>[\p{L}._][\p{L}\p{N}._]*|`[^`]+`)|(?<symbol>%in%|[=!<>]=|&&?|\|\|?|\S)/gu;
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
const COMPARISONS = ["==", "=", "!=", "<", "<=", ">", ">="];

function tokensOf(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map(({ groups = {} }) => {
    const kind = (["number", "text", "name"] as const).find((each) => groups[each]) ?? "symbol";
    const text = groups[kind];
    const isQuoted = kind === "text" || (kind === "name" && text[0] === "`");
    return { kind, text: isQuoted ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text };
  });
}

/** Recursive descent with R's precedence: comparison, then `!`, then `&`, then `|`. */
class Parser {
  private at = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Condition {
    const condition = this.any();
    if (this.at < this.tokens.length) this.expected("&, | or the end");
    return condition;
  }

  private any(): Condition {
    const parts = [this.all()];
    while (this.take("|", "||")) parts.push(this.all());
    return { kind: "any", parts };
  }

  private all(): Condition {
    const parts = [this.term()];
    while (this.take("&", "&&")) parts.push(this.term());
    return { kind: "all", parts };
  }

  private term(): Condition {
    const opener = this.take("!", "(");
    if (!opener) return this.comparison();
    if (++this.depth > DEEPEST) throw new InputError(`a condition may nest at most ${DEEPEST} deep`);
    const condition: Condition =
      opener === "!" ? { kind: "not", part: this.term() } : this.closed(this.any());
    this.depth--;
    return condition;
  }

  private comparison(): Condition {
    if (this.takeCall("is.na")) return this.closed({ kind: "missing", attribute: this.attribute() });
    if (this.tokens[this.at]?.kind !== "name") {
      const value = this.value("an attribute");
      const operator = this.take(...COMPARISONS) ?? this.expected("a comparison such as ==");
      return compare(this.attribute(), MIRRORED[operator] ?? operator, value);
    }
    const attribute = this.attribute();
    if (this.take("%in%")) return { kind: "among", attribute, values: this.values() };
    const operator = this.take(...COMPARISONS);
    if (operator) return compare(attribute, operator, this.value());
    if (this.at < this.tokens.length && !["&", "&&", "|", "||", ")"].includes(this.tokens[this.at].text))
      this.expected("a comparison such as == or %in%");
    return { kind: "equals", attribute, value: true };
  }

  private attribute(): string {
    const token = this.tokens[this.at];
    if (token?.kind !== "name") this.expected("an attribute");
    this.at++;
    if (this.take("("))
      throw new InputError(`${token.text}() cannot be used here: a condition may call only c() and is.na()`);
    return token.text;
  }

  private values(): (Value | Run)[] {
    if (!this.takeCall("c")) return [this.valueOrRun()];
    const values = [this.valueOrRun()];
    while (this.take(",")) values.push(this.valueOrRun());
    return this.closed(values);
  }

  private valueOrRun(): Value | Run {
    const from = this.value();
    if (typeof from !== "number" || !this.take(":")) return from;
    const to = this.value();
    if (typeof to !== "number") throw new InputError(`${from}:${to} must run from one number to another`);
    return { from: Math.min(from, to), to: Math.max(from, to) };
  }

  private value(wanted = "a number, or text in quotes"): Value {
    const sign = this.take("-", "+");
    const token = this.tokens[this.at];
    let value: Value | undefined;
    if (token?.kind === "number") value = Number(`${sign ?? ""}${token.text}`);
    else if (!sign && token?.kind === "text") value = token.text;
    else if (!sign && /^(TRUE|FALSE)$/i.test(token?.text)) value = token.text.toUpperCase() === "TRUE";
    if (value === undefined) this.expected(wanted);
    this.at++;
    return value;
  }

  private take(...symbols: string[]): string | undefined {
    const token = this.tokens[this.at];
    return token?.kind === "symbol" && symbols.includes(token.text) ? this.tokens[this.at++].text : undefined;
  }

  private takeCall(name: string): boolean {
    const isCall = this.tokens[this.at]?.text === name && this.tokens[this.at + 1]?.text === "(";
    if (isCall) this.at += 2;
    return isCall;
  }

  private closed<Inside>(inside: Inside): Inside {
    return this.take(")") ? inside : this.expected("a closing bracket");
  }

  private expected(what: string): never {
    const [before, found] = [this.tokens[this.at - 1], this.tokens[this.at]].map(
      (token) => token && JSON.stringify(token.text.slice(0, 60)),
    );
    throw new InputError(
      `the condition needs ${what} ${before ? `after ${before}` : "at its start"}, found ${found ?? "nothing"}`,
    );
  }
}

function compare(attribute: string, operator: string, value: Value): Condition {
  if (operator in MIRRORED) {
    if (typeof value === "number") return { kind: operator as Inequality, attribute, bound: value };
    throw new InputError(`${attribute} ${operator} needs a number, found ${JSON.stringify(value)}`);
  }
  const equals: Condition = { kind: "equals", attribute, value };
  return operator === "!=" ? { kind: "not", part: equals } : equals;
}

/** Reads the part of R that compares attributes with constants. Nothing is ever run as code. */
export function parseCondition(source: string): Condition {
  return new Parser(tokensOf(source)).whole();
}
