import { InputError, type ItemBank, mean, mention } from "@thetakit/irt-core/internal";
import { OPENING_ITEM, PAPER_BANKS, type PaperBankName, paperBank } from "../../data/paper-banks.js";
import { PAPER_TESTS } from "./published.js";

/** How far a bank's mean difficulty may be from the paper's before the conditions lose their meaning. */
const MOST_SHIFT = 0.25;

/** A bank to use in place of one of the synthetic ones. */
export interface OwnBank {
  readonly bank: ItemBank;
  /** Names it in results and messages. */
  readonly name: string;
  /** The id of the item that opens every test. By default it is `START`, or else the item of median difficulty. */
  readonly firstItem?: string;
}

export interface StudyBank extends Required<OwnBank> {
  readonly synthetic: boolean;
  /** Of the items that a test may give. */
  readonly size: number;
  readonly meanDifficulty: number;
  readonly warnings: string[];
}

/** The paper opens each test with an item of middling difficulty. */
function openingItem(bank: ItemBank): string {
  const pool = [...bank.pool("initial")].sort(
    (left, right) => bank.curves[left].location - bank.curves[right].location,
  );
  const ids = pool.map((item) => bank.items[item].id);
  return ids.includes(OPENING_ITEM) ? OPENING_ITEM : ids[ids.length >> 1];
}

function objection(bank: ItemBank, firstItem: string, length: number): string | undefined {
  const pool = bank.pool("initial");
  const polytomous = bank.items.find((_, item) => bank.curves[item].categories > 2);
  if (bank.dimensions.length > 1)
    return `this study needs one dimension, and the bank has ${bank.dimensions.length}`;
  if (polytomous) return `this study needs right/wrong items, and "${polytomous.id}" is ${polytomous.model}`;
  if (pool.length <= length) return `tests of ${length} items need a larger pool than ${pool.length}`;
  if (pool.includes(bank.indexOf(firstItem))) return undefined;
  return `there is no item "${firstItem}" to open the test; name the opening item with ${mention("firstItem")}`;
}

/** @throws InputError if the study cannot be run on the bank. */
export function studyBank(role: PaperBankName, own: OwnBank | undefined): StudyBank {
  const {
    bank,
    name,
    firstItem = openingItem(bank),
  } = own ?? { bank: paperBank(role), name: `synthetic ${role} bank` };
  const problem = objection(bank, firstItem, PAPER_TESTS[role].length);
  if (problem) throw new InputError({ file: name, problem });
  const pool = bank.pool("initial");
  const meanDifficulty = mean(Array.from(pool, (item) => bank.curves[item].location));
  const inPaper = PAPER_BANKS[role].b.mean;
  const warning = `${name}: its mean difficulty is ${meanDifficulty.toFixed(2)}, and the paper's is ${inPaper}; people keep the paper's means, so the claims about those who match the bank are not tested as it meant them`;
  const warnings = Math.abs(meanDifficulty - inPaper) > MOST_SHIFT ? [warning] : [];
  return { bank, name, firstItem, synthetic: !own, size: pool.length, meanDifficulty, warnings };
}
