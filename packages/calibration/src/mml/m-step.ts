import { choleskyInPlace, choleskySolve } from "@thetakit/estimation/internal";
import { dot, sum } from "@thetakit/irt-core/internal";
import type { FactorTable } from "./factor.js";
import type { MarginalLikelihood } from "./marginal-likelihood.js";

/** Keeps a step finite along a parameter of which the answers say nothing. */
const RIDGE = 1e-6;

/** Turns a gradient into a step. */
export type StepRule = (gradient: Float64Array) => Float64Array;

interface OwnerBlock {
  readonly members: number[];
  information: Float64Array;
}

/** How many people are expected at each node: of those who answered an item, or in a group if it were normal. */
function peopleByNode(counts: Float64Array, size: number, isGroup: boolean): Float64Array {
  const people = new Float64Array(size);
  for (let at = 0; at < counts.length; at += size) for (let q = 0; q < size; q++) people[q] += counts[at + q];
  return isGroup ? people.fill(sum(people)) : people;
}

/** Σ people·P·(∂ ln P/∂ the ith parameter)·(∂ ln P/∂ the jth), over a factor's rows and nodes. */
function scoreProduct(
  { probabilities, scores }: FactorTable,
  people: Float64Array,
  i: number,
  j: number,
): number {
  const size = people.length;
  const parameters = (scores.length / probabilities.length) | 0;
  let sum = 0;
  for (let row = 0; row < probabilities.length; row += size) {
    const one = row * parameters + i * size;
    const two = row * parameters + j * size;
    for (let q = 0; q < size; q++)
      sum += people[q] * probabilities[row + q] * scores[one + q] * scores[two + q];
  }
  return sum;
}

/** Fisher's information in each owner's parameters, if abilities were known. */
function completeInformation({ model, tables, counts, nodes, precisions }: MarginalLikelihood): OwnerBlock[] {
  const size = nodes.length;
  const byOwner = new Map<string, OwnerBlock>();
  const places = model.parameters.map(({ owner }, parameter) => {
    const block = byOwner.get(owner) ?? { members: [], information: new Float64Array(0) };
    byOwner.set(owner, block);
    return { block, at: block.members.push(parameter) - 1 };
  });
  for (const block of byOwner.values()) block.information = new Float64Array(block.members.length ** 2);
  for (const [f, { free }] of model.factors.entries()) {
    if (free.length === 0) continue;
    const people = peopleByNode(counts[f], size, f >= model.factors.length - model.groupCount);
    for (let i = 0; i < free.length; i++) {
      const { block, at } = places[free[i]];
      for (let j = 0; j < free.length; j++) {
        const other = places[free[j]];
        if (other.block !== block || other.at > at) continue;
        block.information[at * block.members.length + other.at] += scoreProduct(tables[f], people, i, j);
      }
    }
  }
  for (const [parameter, { block, at }] of places.entries()) {
    const diagonal = at * (block.members.length + 1);
    block.information[diagonal] = block.information[diagonal] * (1 + RIDGE) + RIDGE + precisions[parameter];
  }
  return [...byOwner.values()];
}

/**
 * The M step at the last evaluation, as one step of Fisher scoring (Lange, 1995). EM is slowest at moving and
 * stretching the whole scale. Where only a group's N(0, 1) holds the scale, the step therefore also resets it from that
 * group's posteriors, as parameter expansion does (Liu, Rubin and Wu, 1998).
 */
export function mStep(likelihood: MarginalLikelihood, x: Float64Array): StepRule {
  const { factors, groupCount } = likelihood.model;
  const blocks = completeInformation(likelihood);
  for (const { members, information } of blocks) choleskyInPlace(information, members.length);
  const [shift, stretch] = [new Float64Array(x.length), new Float64Array(x.length)];
  const reference = factors.length - groupCount;
  if (factors[reference].free.length === 0)
    for (const factor of factors) factor.followScale?.(x, shift, stretch);
  const people = sum(likelihood.counts[reference]);
  return (gradient) => {
    const [moved, stretched] = [dot(shift, gradient) / people, dot(stretch, gradient) / (2 * people)];
    const step = shift.map((value, j) => moved * value + stretched * stretch[j]);
    for (const { members, information } of blocks) {
      const own = new Float64Array(members.length);
      for (let j = 0; j < own.length; j++) own[j] = gradient[members[j]];
      choleskySolve(information, own.length, own);
      for (let j = 0; j < own.length; j++) step[members[j]] += own[j];
    }
    return step;
  };
}
