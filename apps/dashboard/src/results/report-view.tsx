import type { Reported } from "@thetakit/operations";
import { asSentence, blockHtml, highlightsHtml, reportHtml } from "@thetakit/report/internal";
import type { ReactNode } from "react";
import { version } from "../../../cli/package.json";
import { withLabels } from "../forms/labels.js";
import { Blocks } from "./blocks.js";
import { type Download, DownloadMenu, fileNameOf } from "./downloads.js";
import { Markup } from "./markup.js";

const MOST_WARNINGS = 10;

interface Props extends Reported {
  /** Beside the report itself. */
  readonly downloads?: readonly Download[];
  /** The title of a section that the page shows in a fuller form. */
  readonly omit?: string;
  readonly className?: string;
  /** Buttons that take the result further. */
  readonly actions?: ReactNode;
  /** Comes after the headline figures. */
  readonly children?: ReactNode;
}

function Warnings({ lines }: { lines: readonly string[] }): ReactNode {
  const rest = lines.length - MOST_WARNINGS;
  const shown = [...lines.slice(0, MOST_WARNINGS), ...(rest > 0 ? [`… and ${rest} more`] : [])];
  return lines.length > 0 && <Markup html={blockHtml({ kind: "warnings", lines: shown })} />;
}

/** A report, as the page shows it and as it downloads. */
export function ReportView({
  report,
  seed,
  settings,
  downloads = [],
  omit,
  className = "",
  actions,
  children,
}: Props): ReactNode {
  const { title, finding, lead, highlights, sections } = report;
  const warnings = (report.warnings ?? []).map((line) => withLabels(asSentence(line)));
  const html: Download = {
    label: "Report",
    file: fileNameOf(title, "html"),
    make: (): string => reportHtml({ ...report, warnings }, { version, seed, settings }),
  };
  return (
    <article className={`report ${className}`}>
      <div className="masthead">
        <h2>{title}</h2>
        <DownloadMenu downloads={[html, ...downloads]} />
      </div>
      <p className="tk-finding">{finding}</p>
      {lead && <p className="tk-lead">{lead}</p>}
      {actions}
      {highlights.length > 0 && <Markup html={highlightsHtml(highlights)} />}
      <Warnings lines={warnings} />
      {children}
      {sections
        .filter((section) => section.title !== omit)
        .map((section) => (
          <section key={section.title}>
            <h2>{section.title}</h2>
            {section.lead && <p className="tk-lead">{section.lead}</p>}
            <Blocks blocks={section.blocks} />
          </section>
        ))}
    </article>
  );
}
