import { hasUnsavedWork, lastSaved, workspace } from "../workspace/workspace.js";

/** Keeps slips of the hand from costing work. */
export function guardWork(): void {
  // A file dropped beside its target would replace the page.
  for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork(workspace.state, lastSaved.state)) event.preventDefault();
  });

  // The second click of a double click must not reach a button that the first put under the pointer.
  let pressed: string | undefined;
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest("button");
    const name = button?.ariaLabel ?? button?.textContent;
    if (event.detail < 2) pressed = name;
    else if (button && name !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", onClick, { capture: true });
}
