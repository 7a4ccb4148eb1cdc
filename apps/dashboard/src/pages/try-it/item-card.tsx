import {
  type Item,
  modelOf,
  numbersIn,
  type Parameter,
  parametersOf,
  parameterTitle,
} from "@thetakit/irt-core/internal";
import { decimal } from "@thetakit/report";
import { type ReactNode, useId } from "react";
import type { Standing } from "../../tasks/trial.js";

export function parameterText(item: Item, { name }: Parameter): string {
  return numbersIn(parametersOf(item)[name])
    .map((value) => decimal(value, 2))
    .join(", ");
}

/** Items have no wording here, so the card says what the test knows of this one. */
export function ItemFacts({
  next,
  place,
}: {
  next: NonNullable<Standing["next"]>;
  place: string;
}): ReactNode {
  const { id, item } = next;
  const facts = item
    ? [
        item.dimension ?? item.attributes.content,
        ...modelOf(item)
          .parameters.filter(({ role, list }) => role || list)
          .map((parameter) => `${parameterTitle(parameter)} ${parameterText(item, parameter)}`),
      ]
    : ["A pretest item, which is not scored"];
  return (
    <div className="item-facts" aria-live="polite">
      <small>{place}</small>
      <strong>{id}</strong>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </div>
  );
}

/** What each response is called. */
export function responseNames(categories: number): string[] {
  return categories === 2
    ? ["Wrong", "Right"]
    : Array.from({ length: categories }, (_, score) => `Score ${score}`);
}

export function AbilitySlider({
  value,
  onChange,
}: {
  value: number;
  onChange(value: number): void;
}): ReactNode {
  const id = useId();
  return (
    <div className="ability">
      <label htmlFor={id}>Or answer as someone of ability</label>
      <input
        id={id}
        type="range"
        min={-3}
        max={3}
        step={0.1}
        value={value}
        onChange={({ target }): void => onChange(target.valueAsNumber)}
      />
      <span aria-hidden="true">{decimal(value, 1)}</span>
    </div>
  );
}
