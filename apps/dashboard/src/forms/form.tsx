import { createContext, type ReactNode, useContext } from "react";
import { editForm } from "../workspace/workspace.js";
import { type Entries, joined, type Upload } from "./entries.js";

export interface FormState {
  readonly entries: Entries;
  setText(name: string, text: string): void;
  setUpload(name: string, upload: Upload | undefined): void;
}

/** The workspace's form of this name, which shows `entries`. */
export function formOf(form: string, entries: Entries): FormState {
  return {
    entries,
    setText: (name, text) => editForm(form, (old) => joined(old, { texts: { [name]: text } })),
    setUpload: (name, upload) => editForm(form, (old) => joined(old, { uploads: { [name]: upload } })),
  };
}

const FormContext = createContext<FormState | undefined>(undefined);

export function useEnclosingForm(): FormState {
  return useContext(FormContext) as FormState;
}

interface FormProps {
  readonly state: FormState;
  readonly title: string;
  readonly purpose?: string;
  /** The words on its button. A form without one takes effect as it is edited. */
  readonly action?: string;
  readonly children: ReactNode;
  onSubmit?(): void;
}

export function Form({ state, title, purpose, action, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className="form"
      aria-label={title}
      onSubmit={(event): void => {
        event.preventDefault();
        onSubmit?.();
      }}
    >
      <h2>{title}</h2>
      {purpose && <p className="aside purpose">{purpose}</p>}
      <FormContext value={state}>{children}</FormContext>
      {action && (
        <div className="form-action">
          <button type="submit" className="button primary">
            {action}
          </button>
        </div>
      )}
    </form>
  );
}

/** Fields that most people leave alone. It says how many of those that it `holds` are set. */
export function Fold({
  title,
  holds = [],
  children,
}: {
  title: string;
  holds?: readonly string[];
  children: ReactNode;
}): ReactNode {
  const { texts, uploads } = useEnclosingForm().entries;
  const set = holds.filter((name) => texts[name] || uploads[name]).length;
  return (
    <details className="fold">
      <summary>
        {title}
        {set > 0 && <span className="badge">{set} set</span>}
      </summary>
      <div className="fields">{children}</div>
    </details>
  );
}
