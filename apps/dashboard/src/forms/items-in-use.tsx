import { count } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import { freeze } from "../steps/design.js";
import type { ItemSource, Step } from "../steps/step.js";
import { changesSince, type Inputs, ITEMS_FROM, itemSources, workingBank } from "../workspace/inputs.js";
import type { Workspace } from "../workspace/workspace.js";
import { Control } from "./fields.js";
import { formOf } from "./form.js";

const SOURCES: Readonly<Record<ItemSource, string>> = { bank: "The working bank", test: "The frozen test" };

interface InUse {
  readonly name: string;
  readonly kind: string;
  readonly link?: readonly [page: string, text: string];
}

function inUse(workspace: Workspace, step: Step, { form, asked, isExample }: Inputs): InUse {
  const { bank, test, plan } = asked.uploads;
  const name = (test ?? bank)?.files.map((file) => file.name).join(", ");
  if (step.needs?.includes("plan") && plan)
    return { name: "The plan", kind: `For ${name}`, link: ["plan", "Change"] };
  if (form.uploads.test) return { name: `${name}`, kind: "Your frozen test, with its own items" };
  if (test) {
    const isOlder = changesSince(workspace, freeze).length > 0;
    return {
      name: SOURCES.test,
      kind: isOlder ? "Its bank or design has changed since" : `${name}`,
      link: ["freeze", "Change"],
    };
  }
  const size = workingBank(workspace)?.items.length;
  if (name)
    return {
      name,
      kind: `The working bank${size ? `, ${count(size)} items` : ""}`,
      link: ["bank", "Change"],
    };
  if (!isExample)
    return { name: "No bank yet", kind: "Your files need their own items", link: ["bank", "Bring one"] };
  return { name: step.example?.title ?? "", kind: "Built-in synthetic data", link: ["bank", "Use your own"] };
}

/** Says which items a page is working on, and offers the choice if the workspace has two. */
export function ItemsInUse({
  workspace,
  step,
  inputs,
}: {
  workspace: Workspace;
  step: Step;
  inputs: Inputs;
}): ReactNode {
  const { name, kind, link } = inUse(workspace, step, inputs);
  const sources = inputs.form.uploads.test ? [] : itemSources(workspace, step);
  return (
    <div className="bank-in-use">
      <div>
        <strong>{name}</strong>
        <small>{kind}</small>
      </div>
      {link && <a href={`#${link[0]}`}>{link[1]}</a>}
      {sources.length > 1 && (
        <Control
          name={ITEMS_FROM}
          label="Items from"
          value={sources[0]}
          choices={sources.toSorted().map((source) => [source, SOURCES[source]])}
          onChange={(source): void => formOf(step.name, inputs.form).setText(ITEMS_FROM, source)}
        />
      )}
    </div>
  );
}
