import { Random, sigmoid } from "@thetakit/irt-core/internal";

interface Logistic {
  readonly id: string;
  readonly a: number;
  readonly b: number;
}

function syntheticItems(count: number, random: Random): Logistic[] {
  return Array.from({ length: count }, (_, k) => ({
    id: `q${k + 1}`,
    a: 0.9 + 0.8 * random.uniform(),
    b: 3 * random.uniform() - 1.5,
  }));
}

function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  return rows.map((row) => `${row.join()}\n`).join("");
}

function bankCsv(items: readonly Logistic[]): string {
  return csvOf([["id", "a", "b", "D"], ...items.map(({ id, a, b }) => [id, a.toFixed(3), b.toFixed(3), 1])]);
}

/** Synthetic files for `link`. The old θ is 1.2·θ + 0.5 of the new, and every fifth of 30 common items has become easier. */
export function linkExample(): { bank: string; to: string } {
  const random = new Random(1, "link example");
  const items = syntheticItems(50, random);
  const fresh = items.slice(10).map(({ id, a, b }, k) => ({
    id,
    a: 1.2 * (a + 0.05 * random.normal()),
    b: (b + 0.05 * random.normal() - (k % 5 === 0 ? 0.6 : 0) - 0.5) / 1.2,
  }));
  return { bank: bankCsv(fresh), to: bankCsv(items.slice(0, 40)) };
}

/** Synthetic files for `dif`, with the column `language`. Second-language people find q4 and q11 harder by 0.8. */
export function difExample(): { bank: string; responses: string } {
  const random = new Random(1, "dif example");
  const items = syntheticItems(16, random);
  const people = Array.from({ length: 900 }, (_, person) => {
    const isFocal = person % 5 < 2;
    const theta = random.normal() + (isFocal ? -0.3 : 0.2);
    const answers = items.map(({ id, a, b }) => {
      const handicap = isFocal && ["q4", "q11"].includes(id) ? 0.8 : 0;
      return Number(random.uniform() < sigmoid(a * (theta - b - handicap)));
    });
    return [`p${person + 1}`, isFocal ? "second" : "first", ...answers];
  });
  return {
    bank: bankCsv(items),
    responses: csvOf([["person", "language", ...items.map(({ id }) => id)], ...people]),
  };
}
