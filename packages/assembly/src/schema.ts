import * as z from "zod";

export const MOST_CONSTRAINTS = 20_000;
const MOST_CONDITION_CHARACTERS = 100_000;

const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
const valuesSchema = z.array(valueSchema).min(1, "list at least one");
/** A condition as R writes it, a list of ids, or the values that attributes must have. */
const matchSchema = z.union([
  z.string().max(MOST_CONDITION_CHARACTERS),
  valuesSchema,
  z.record(z.string(), z.union([valueSchema, valuesSchema])),
]);
const unitSchema = z.enum(["items", "passages"]);

const fieldsSchema = z.strictObject({
  name: z.string().optional(),
  count: unitSchema.optional(),
  sum: z.string().optional(),
  mean: z.string().optional(),
  enemies: matchSchema.optional(),
  include: matchSchema.optional(),
  exclude: matchSchema.optional(),
  allOrNone: matchSchema.optional(),
  order: z.string().optional(),
  of: unitSchema.optional(),
  where: matchSchema.optional(),
  /** The bounds hold for each value of this attribute. */
  per: z.string().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  exactly: z.number().optional(),
  /** For `order`: the attribute's values, first to last. Default: ascending. */
  values: valuesSchema.optional(),
  /** The table that it was read from, for messages. */
  source: z.strictObject({ file: z.string(), row: z.int() }).optional(),
});

export type Value = z.output<typeof valueSchema>;
export type Match = z.output<typeof matchSchema>;
export type Unit = z.output<typeof unitSchema>;
export type Constraint = z.output<typeof fieldsSchema>;

const BOUNDED = ["where", "per", "min", "max", "exactly"] as const;

/** The kinds of constraint, with the other fields that each takes. */
const KINDS = {
  count: BOUNDED,
  sum: ["of", ...BOUNDED],
  mean: ["of", ...BOUNDED],
  enemies: ["of"],
  include: ["of"],
  exclude: ["of"],
  allOrNone: ["of"],
  order: ["of", "values"],
} as const;

export type ConstraintKind = keyof typeof KINDS;

export function kindsOf(constraint: Constraint): ConstraintKind[] {
  return (Object.keys(KINDS) as ConstraintKind[]).filter((kind) => constraint[kind] !== undefined);
}

export function unitOf({ count, of }: Constraint): Unit {
  return count ?? of ?? "items";
}

function problemWithBounds({ count, min, max, exactly }: Constraint): string | undefined {
  const bounds = [min, max, exactly].filter((bound) => bound !== undefined);
  if (bounds.length === 0) return "give min, max or exactly";
  if (exactly !== undefined && bounds.length > 1) return "give exactly, or min and max, not both";
  if (min !== undefined && max !== undefined && min > max)
    return `the lower bound, ${min}, is above the upper, ${max}`;
  const odd = count && bounds.find((bound) => !Number.isInteger(bound) || bound < 0);
  return odd === undefined ? undefined : `a count must be a whole number, 0 or more, found ${odd}`;
}

function problemWith(constraint: Constraint): string | undefined {
  const kinds = kindsOf(constraint);
  if (kinds.length > 1) return `write ${kinds.join(" and ")} as separate constraints`;
  if (kinds.length === 0) return `a constraint needs one of ${Object.keys(KINDS).join(", ")}`;
  const taken: readonly string[] = [kinds[0], "name", "source", ...KINDS[kinds[0]]];
  const [stray] =
    Object.entries(constraint).find(([key, value]) => value !== undefined && !taken.includes(key)) ?? [];
  if (stray) return `${kinds[0]} takes no ${stray}, only ${KINDS[kinds[0]].join(", ")}`;
  return taken.includes("min") ? problemWithBounds(constraint) : undefined;
}

export const constraintSchema = fieldsSchema.superRefine((constraint, context) => {
  const message = problemWith(constraint);
  if (message) context.addIssue({ code: "custom", message });
});

/** What every test must hold. It is plain JSON. */
export const blueprintSchema = z.strictObject({
  /** The attribute that names an item's passage. An item without a value stands alone. */
  passages: z.string().optional(),
  /** By passage, then by attribute. */
  passageAttributes: z.record(z.string(), z.record(z.string(), valueSchema)).optional(),
  constraints: z.array(constraintSchema).max(MOST_CONSTRAINTS).default([]),
});

export const sharesSchema = z.strictObject({
  by: z.string().default("content"),
  /** By value of the attribute. They sum to 1 or to 100. */
  targets: z.record(z.string(), z.number().min(0)),
});

export type Blueprint = z.output<typeof blueprintSchema>;
export type Shares = z.output<typeof sharesSchema>;
