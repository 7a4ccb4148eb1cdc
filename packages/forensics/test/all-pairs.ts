import { Abilities } from "../src/screen/sitting.js";
import { fitAnswerModel, matchChance, optionOf } from "../src/similarity/answer-model.js";
import { gbt } from "../src/similarity/match-tests.js";

export function modelOf(bank, sittings) {
  const abilities = new Abilities(bank);
  const thetas = sittings.map((sitting) => abilities.of(sitting));
  return { thetas, model: fitAnswerModel(bank, sittings, thetas) };
}

/** The pairs within the limit, by the exact GBT of every pair, with no bound. */
export function pairsByBruteForce(model, limit) {
  const items = [...model.dimensionOf.keys()];
  const levelOf = (person, item) => model.levels[person * model.dimensions + model.dimensionOf[item]];
  const options = Array.from({ length: model.people }, (_, p) =>
    items.map((item) => optionOf(model, p, item)),
  );
  const pairs = [];
  for (let first = 0; first < model.people; first++) {
    for (let second = first + 1; second < model.people; second++) {
      const shared = items.filter((item) => options[first][item] >= 0 && options[second][item] >= 0);
      const matches = shared.filter((item) => options[first][item] === options[second][item]).length;
      const chances = shared.map((item) =>
        matchChance(model, item, levelOf(first, item), levelOf(second, item)),
      );
      if (gbt(new Float64Array(chances), matches) <= limit) pairs.push(`${first} ${second}`);
    }
  }
  return pairs;
}
