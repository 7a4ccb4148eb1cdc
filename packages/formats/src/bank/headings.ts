const parameter = (letter: string, word: string): string[] => [
  letter,
  ...["par", "param", "parameter"].flatMap((par) => [letter + par, par + letter]),
  `irt${letter}`,
  // As NAEP and TIMSS print them: "aj", "Slope (aj)".
  `${letter}j`,
  ...["", "i", "j"].map((index) => word + letter + index),
];

/** Each column of the plain layout, with its headings as `nameKey` gives them. The first outranks the rest. */
export const HEADINGS = {
  model: ["model", "irtmodel", "itemmodel"],
  a: [...parameter("a", "slope"), "slope", "discrimination", "discrim", "disc", "dscrmn", "alpha", "alphaj"],
  b: [...parameter("b", "location"), "difficulty", "diff", "dffclt", "location", "threshold", "beta"],
  c: [
    ...parameter("c", "guessing"),
    "guessing",
    "guess",
    "gussng",
    "g",
    "pseudoguessing",
    "lowerasymptote",
    "asymptote",
  ],
  d: ["upperasymptote", "u", "slipping", "inattention"],
  D: ["scalingconstant", "scalingfactor"],
  dimension: ["dimension"],
  pool: ["pool"],
  content: ["content", "contentarea"],
  categories: ["cats", "ncat", "ncats"],
  populationMean: ["populationmean"],
  populationSd: ["populationsd"],
};
export type Field = keyof typeof HEADINGS;

/** Headings that hold the ids if no column has a usual one. */
export const OTHER_ID_HEADINGS = ["label", "itemlabel", "name", "code", "index"];

/** Slopes on unnamed dimensions, or scoring functions: read as attributes, they would change the model. */
export const FOREIGN_PARAMETER = /^(a|ak)\d+$/;
