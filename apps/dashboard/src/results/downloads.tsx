import { asSentence } from "@thetakit/report/internal";
import { type ReactNode, useRef, useState } from "react";
import { Icon } from "../shell/icon.js";
import type { Failure, Outcome } from "../work/protocol.js";

const REVOKE_AFTER_MS = 60_000;

const BYTE_ORDER_MARK = "\uFEFF";

export interface Download {
  readonly label: string;
  readonly file: string;
  /** Text made here, or asked of a worker. */
  make(): string | Promise<string | Outcome<string>>;
}

/** Excel takes a CSV file for UTF-8 only if it starts with a mark, which plain ASCII is spared. */
function forSpreadsheets(file: string, text: string): string {
  return file.endsWith(".csv") && /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}

export function downloadOf(label: string, file: File): Download {
  return { label, file: file.name, make: (): Promise<string> => file.text() };
}

export function fileNameOf(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${words.join("-").slice(0, 80)}.${extension}`;
}

export function save(file: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export function DownloadMenu({ downloads }: { downloads: readonly Download[] }): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const [failure, setFailure] = useState<Failure>();
  const close = (): void => menu.current?.removeAttribute("open");
  const leave = (): void => {
    close();
    menu.current?.querySelector("summary")?.focus();
  };
  const download = async ({ file, make }: Download): Promise<void> => {
    const made = await make();
    const outcome = typeof made === "string" ? { value: made } : made;
    setFailure(outcome.failure);
    if (outcome.failure) return;
    save(file, forSpreadsheets(file, outcome.value));
    leave();
  };
  return (
    <details
      className="menu"
      ref={menu}
      onKeyDown={({ key }): void => {
        if (key === "Escape") leave();
      }}
      onBlur={({ currentTarget, relatedTarget }): void => {
        if (!currentTarget.contains(relatedTarget)) close();
      }}
    >
      <summary className="button">
        <Icon name="download" /> Download
      </summary>
      <div tabIndex={-1}>
        {downloads.map((one) => (
          <button type="button" key={one.file} onClick={(): void => void download(one)}>
            {one.label} <small>{one.file}</small>
          </button>
        ))}
        {failure && <p role="alert">{asSentence(failure.faults[0].problem)}</p>}
      </div>
    </details>
  );
}
