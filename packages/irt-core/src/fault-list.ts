import { type Fault, InputError } from "./input-error.js";

/** Up to this many faults of one kind are each listed. More become one. */
const LISTED_APART = 3;
const PLACES_NAMED = 8;
const MOST_KINDS = 100;
/** Later faults are only counted, so that a file with millions is refused quickly. */
const MOST_EXAMINED = 200_000;
/** Quoted text and numbers, which are all that faults of one kind differ in. */
const PARTICULARS = /"(?:[^"\\]|\\.)*"|(?<!\w)-?\d[\d.]*(?:e[+-]?\d+)?\b/g;

interface Found {
  readonly fault: Fault;
  readonly order: number;
}

/** The first few of some faults that are alike, and their number. */
class Alike {
  private readonly first: Found[] = [];
  private count = 0;

  add(found: Found): void {
    if (this.count++ <= PLACES_NAMED) this.first.push(found);
  }

  listed(): Found[] {
    if (this.count <= LISTED_APART) return this.first;
    const [{ fault, order }, ...others] = this.first;
    const part = others.some((other) => other.fault.row !== fault.row) ? "row" : "column";
    const places = [...new Set(others.flatMap((other) => other.fault[part] ?? []))].filter(
      (place) => place !== fault[part],
    );
    const named = places.map((place) => JSON.stringify(place)).join(", ");
    const more = this.count > this.first.length ? ", …" : "";
    const where = named && `, in ${part}${places.length > 1 ? "s" : ""} ${named}${more}`;
    const repeats = this.count - 1;
    const problem = `${fault.problem} (and ${repeats} more like it${where})`;
    return [{ fault: { ...fault, problem, repeats }, order }];
  }
}

/** Faults with one wording. They are told apart by column, unless they are in many. */
interface Kind {
  readonly all: Alike;
  readonly byColumn: Map<string | undefined, Alike>;
}

/** Gathers faults in constant memory, and reports many that are alike as one, so that they hide no others. */
export class FaultList {
  private readonly kinds = new Map<string, Kind>();
  private total = 0;

  get isEmpty(): boolean {
    return this.total === 0;
  }

  add(fault: Fault): void {
    this.addLazily(() => fault);
  }

  /** As `add`, for a fault that may come a million times: it is described only if it will be examined. */
  addLazily(describe: () => Fault): void {
    if (this.total++ >= MOST_EXAMINED) return;
    const fault = describe();
    const wording = `${fault.file}\n${fault.setting}\n${fault.problem.replace(PARTICULARS, "")}`;
    if (!this.kinds.has(wording) && this.kinds.size < MOST_KINDS)
      this.kinds.set(wording, { all: new Alike(), byColumn: new Map() });
    const kind = this.kinds.get(wording);
    if (!kind) return;
    const { all, byColumn } = kind;
    if (!byColumn.has(fault.column) && byColumn.size <= LISTED_APART) byColumn.set(fault.column, new Alike());
    for (const alike of [all, byColumn.get(fault.column)]) alike?.add({ fault, order: this.total });
  }

  throwIfAny(): void {
    if (this.total === 0) return;
    const faults = [...this.kinds.values()]
      .flatMap(({ all, byColumn }) => (byColumn.size > LISTED_APART ? [all] : [...byColumn.values()]))
      .flatMap((alike) => alike.listed())
      .sort((one, other) => one.order - other.order)
      .map(({ fault }) => fault);
    throw new InputError(faults, this.total);
  }
}
