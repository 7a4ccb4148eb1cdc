import type { ResolvedPopulation } from "@thetakit/detection";

/** How a cheater raises the score, on the subtests that count. */
export interface Help {
  readonly description: string;
  /** By dimension, the rise in ability at home for each unit that the composite rises. */
  readonly rises?: readonly number[];
  /** Right answers are looked up: some share of them at random, or the first ones of each subtest. */
  readonly lookUp?: "random" | "first";
}

/** What a cheater does on the subtests that do not count. */
export const COVERS = {
  honest: "answered honestly",
  helped: "helped too",
  lowered: "answered 1 SD below ability",
  guessed: "guessed at home",
  guessedTwice: "guessed on both occasions",
} as const;

export type Cover = keyof typeof COVERS;

/** One way to get a score that is too high by `overstatement`, in the composite's SDs. */
export interface Cheating {
  readonly overstatement: number;
  readonly help: Help;
  readonly cover: Cover;
}

/** Help on all the subtests that count, on each alone, on either half, and on all but one that is held back. */
export function waysOfHelp({ dimensions, weights }: ResolvedPopulation): Help[] {
  const counted = [...weights.keys()].filter((k) => weights[k] > 0);
  const names = (some: readonly number[]): string => some.map((k) => dimensions[k]).join(", ");
  const risesOn = (helped: readonly number[], thrown = -1): number[] => {
    const rise = (1 + (weights[thrown] ?? 0)) / helped.reduce((sum, k) => sum + weights[k], 0);
    return weights.map((_, k) => (helped.includes(k) ? rise : -Number(k === thrown)));
  };
  const lookUps: Help[] = [
    { description: "Answers looked up at random", lookUp: "random" },
    { description: "The first answers looked up", lookUp: "first" },
  ];
  const everywhere = weights.length > 1 ? "Help on every subtest that counts" : "Help from someone abler";
  const even = { description: everywhere, rises: risesOn(counted) };
  if (counted.length === 1) return [even, ...lookUps];
  const halves = counted.length < 4 ? [] : [0, 1].map((side) => counted.filter((_, at) => at % 2 === side));
  return [
    even,
    ...lookUps,
    ...[...counted.map((k) => [k]), ...halves].map((some) => ({
      description: `Help on ${names(some)} alone`,
      rises: risesOn(some),
    })),
    ...counted.map((thrown) => {
      const rest = counted.filter((k) => k !== thrown);
      return {
        description: `Help on ${names(rest)}, with ${dimensions[thrown]} thrown`,
        rises: risesOn(rest, thrown),
      };
    }),
  ];
}

export function hasUncounted({ weights }: ResolvedPopulation): boolean {
  return weights.includes(0);
}

export function describeCheating({ help, cover }: Cheating, population: ResolvedPopulation): string {
  return hasUncounted(population)
    ? `${help.description}; subtests that do not count ${COVERS[cover]}`
    : help.description;
}
