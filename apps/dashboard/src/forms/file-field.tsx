import { type DragEvent, type ReactNode, useId, useRef, useState } from "react";
import { Icon } from "../shell/icon.js";
import { keepCopy } from "../workspace/copies.js";
import type { Upload } from "./entries.js";
import { type Choice, Control } from "./fields.js";
import { useEnclosingForm } from "./form.js";
import { labelOf } from "./labels.js";

export const ENCODINGS: readonly Choice[] = [
  ["", "UTF-8"],
  ["windows-1252", "windows-1252 (Excel's plain CSV)"],
  ["utf-16le", "utf-16le (Excel's Unicode text)"],
  ...["windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-1256"]
    .concat("macintosh", "shift_jis", "gb18030", "big5", "euc-kr")
    .map((name): Choice => [name, name]),
];

interface Props {
  readonly name: string;
  readonly label?: string;
  readonly hint?: string;
  /** The main file of its page gets a large target, with these words. */
  readonly invitation?: string;
  readonly isMultiple?: boolean;
  /** YAML and JSON have no encoding or sheet to choose. */
  readonly isDocument?: boolean;
  /** Replaces setting the enclosing form's entry, when files are chosen or removed. */
  onFiles?(upload: Upload | undefined): void;
}

/** Whether each of these files has the name of one that was chosen before, and so may be that file mended. */
export function areChosenAgain(files: readonly File[], earlier: Upload | undefined): earlier is Upload {
  return files.every(({ name }) => earlier?.files.some((file) => file.name === name));
}

/** The upload with these files in the place of those that have their names. */
function withMended(earlier: Upload, files: readonly File[]): Upload {
  return {
    ...earlier,
    files: earlier.files.map((old) => files.find(({ name }) => name === old.name) ?? old),
  };
}

function Reading({ upload, onChange }: { upload: Upload; onChange(upload: Upload): void }): ReactNode {
  const isWorkbook = upload.files.every(({ name }) => /\.xls\w?$/i.test(name));
  const option = isWorkbook ? "sheet" : "encoding";
  return (
    <details className="reading" data-file={upload.files[0].name}>
      <summary>
        {labelOf(option)}: {upload[option] || (isWorkbook ? "found by its headings" : "UTF-8")}
      </summary>
      <Control
        name={option}
        label={labelOf(option)}
        value={upload[option] ?? ""}
        choices={isWorkbook ? undefined : ENCODINGS}
        onChange={(text): void => onChange({ ...upload, [option]: text || undefined })}
      />
    </details>
  );
}

/** Takes files by a click, the keyboard or a drop. */
export function FileField(props: Props): ReactNode {
  const { name, label = labelOf(name), hint, invitation, isMultiple, isDocument } = props;
  const { entries, setUpload } = useEnclosingForm();
  const { onFiles = (chosen): void => setUpload(name, chosen) } = props;
  const upload = entries.uploads[name];
  const [isTarget, setIsTarget] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  const take = (list: FileList | null): void => {
    const files = [...(list ?? [])].slice(0, isMultiple ? undefined : 1);
    for (const file of files) keepCopy(file);
    if (files.length > 0) onFiles(areChosenAgain(files, upload) ? withMended(upload, files) : { files });
  };
  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setIsTarget(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  };
  return (
    <div className="field">
      <span className="label" id={`${id}label`}>
        {label}
      </span>
      <div
        className="drop"
        data-large={Boolean(invitation) && !upload}
        data-filled={Boolean(upload)}
        data-target={isTarget}
      >
        <label onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
          <input
            ref={input}
            type="file"
            name={name}
            multiple={isMultiple}
            aria-labelledby={`${id}label`}
            aria-describedby={`${id}files`}
            onChange={({ target }): void => {
              take(target.files);
              // Lets the same file be chosen again once it is mended.
              target.value = "";
            }}
          />
          <Icon name={upload ? "file" : "upload"} />
          <span id={`${id}files`}>
            {upload?.files.map((file) => file.name).join(", ") ?? invitation ?? "Choose or drop a file"}
          </span>
        </label>
        {upload && (
          <button
            type="button"
            className="icon-button"
            aria-label={`Remove ${upload.files[0].name}`}
            onClick={(): void => {
              onFiles(undefined);
              input.current?.focus();
            }}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
      {upload && !isDocument && (
        <Reading upload={upload} onChange={(changed): void => setUpload(name, changed)} />
      )}
      {hint && !upload && <small>{hint}</small>}
    </div>
  );
}
