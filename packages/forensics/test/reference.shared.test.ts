import { readFileSync } from "node:fs";
import { ItemBank } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { estimateSpeed, screenCohort } from "../src/internal.js";
import { jointAdvantage, speedAdvantage } from "../src/screen/preknowledge.js";
import { gbt, omega } from "../src/similarity/match-tests.js";
import { matchPair } from "../src/similarity/pair-match.js";
import { modelOf } from "./all-pairs.js";

describe.skipIf(!HAS_SHARED)("aberrance 0.3.0", async () => {
  if (!HAS_SHARED) return;
  const {
    items,
    people,
    atExactAbilities: expected,
  } = JSON.parse(readFileSync(`${SHARED}/reference/forensics.json`, "utf8"));
  const bank = new ItemBank(items.map(({ id, a, b, c }) => ({ id, a, b, c, D: 1 })));
  const all = [...items.keys()];
  const sittings = people.map(({ id, scores }) => ({
    person: id,
    length: all.length,
    items: all,
    responses: scores,
  }));
  const compromised = new Set(all.filter((item) => items[item].compromised));
  const screening = await screenCohort(bank, sittings, { compromised });
  const findingOf = (p, kind) => screening.people[p].findings.find((finding) => finding.kind === kind);
  const indexOf = (id) => people.findIndex((person) => person.id === id);
  const agrees = (found, value) => expect(Math.abs(found - value)).toBeLessThan(1e-6);

  test("lz*, and preknowledge from scores, times and both", () => {
    const times = {
      intensity: items.map(({ beta }) => beta),
      discrimination: items.map(({ alpha }) => alpha),
    };
    for (const [p, { seconds }] of people.entries()) {
      const { L_S, L_T, L_ST, L_ST_p } = expected.preknowledge[p];
      const { fromScores } = findingOf(p, "preknowledge");
      const { z } = speedAdvantage(times, all, seconds, compromised);
      agrees(findingOf(p, "person-fit").statistic, expected.personFit[p].L_S_TS);
      agrees(estimateSpeed(times, all, seconds).speed, expected.abilities[p].tau);
      agrees(fromScores, L_S);
      agrees(z, L_T);
      agrees(jointAdvantage(fromScores, z).statistic, L_ST);
      agrees(jointAdvantage(fromScores, z).p / L_ST_p, 1);
    }
  });

  test("ω and the GBT of scores", () => {
    const { model, thetas } = modelOf(bank, sittings);
    for (const { first, second, scoreMatches, OMG_S, GBT_S } of expected.similarity) {
      const pair = matchPair(bank, model, thetas, indexOf(first), indexOf(second));
      expect(pair.matches).toBe(scoreMatches);
      agrees(pair.omega, OMG_S);
      agrees(pair.gbt / GBT_S, 1);
    }
  });

  test("ω and the GBT of choices, given the nominal model's chances", () => {
    const chancesOf = (id) =>
      items.map(({ lambda, zeta }) => {
        const weights = lambda.map((slope, k) =>
          Math.exp(slope * expected.abilities[indexOf(id)].eta + zeta[k]),
        );
        return weights.map((weight) => weight / weights.reduce((sum, each) => sum + each));
      });
    const check = (ids, chances, { OMG_R, GBT_R }) => {
      const [own, other] = ids.map((id) => people[indexOf(id)].choices);
      const matches = all.filter((item) => own[item] === other[item]).length;
      agrees(omega(Float64Array.from(chances), matches), OMG_R);
      agrees(gbt(Float64Array.from(chances), matches) / GBT_R, 1);
    };
    for (const row of expected.similarity) {
      const [own, other] = [row.first, row.second].map(chancesOf);
      const chances = all.map((item) => own[item].reduce((sum, p, k) => sum + p * other[item][k], 0));
      check([row.first, row.second], chances, row);
    }
    for (const row of expected.copying) {
      const { choices } = people[indexOf(row.source)];
      check(
        [row.source, row.copier],
        chancesOf(row.copier).map((own, item) => own[choices[item] - 1]),
        row,
      );
    }
  });
});
