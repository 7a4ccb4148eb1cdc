import type { Chart, Provenance, Report, Section } from "../content.js";
import { pageStylesheet } from "../design/page-stylesheet.js";
import { stylesheet } from "../design/stylesheet.js";
import { settingEntries } from "../text/settings.js";
import { definitionList, figureMarkup, highlightsMarkup, textBlockMarkup, wideBlocks } from "./blocks.js";
import { draw } from "./draw.js";
import { html, Markup } from "./markup.js";

/** Widths in pixels, by the class that the page's stylesheet shows them under. */
const HALF_ROW = { small: 335, medium: 506 };
const WHOLE_ROW = { small: 335, medium: 700, large: 1074 };

/** A report runs no script and loads nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function chartMarkup(chart: Chart, isWide: boolean, document: Document): Markup {
  const drawings = Object.entries(isWide ? WHOLE_ROW : HALF_ROW).map(
    ([size, width]) => html`<div class="tk-${size}">${draw(chart, width, document).svg}</div>`,
  );
  return figureMarkup(chart, html`${drawings}`, isWide);
}

function sectionMarkup({ title, lead, blocks }: Section, document: Document): Markup {
  const isWide = wideBlocks(blocks);
  const parts = blocks.map((block, k) =>
    block.kind === "chart" ? chartMarkup(block, isWide[k], document) : textBlockMarkup(block),
  );
  return html`<section><h2>${title}</h2>${lead && html`<p class="tk-lead">${lead}</p>`}
<div class="tk-blocks">${parts}</div></section>\n`;
}

function provenanceMarkup({ version, seed, settings = {}, command }: Provenance, isBrief = false): Markup {
  const { seed: statedSeed, ...others } = settings as { seed?: number };
  const entries = [
    ...settingEntries({ ...others, seed: seed ?? statedSeed }),
    ["Version", `thetakit ${version}`] as const,
  ];
  // A line would otherwise break at the hyphens of a flag.
  const words = command
    ?.split(/( +)/)
    .map((word) => (word.startsWith("--") ? html`<span>${word}</span>` : word));
  const line = entries.map(([label, value]) => `${label}: ${value}`).join(" · ");
  return html`<section><h2>How to reproduce this</h2><div class="tk-blocks"><div class="tk-card tk-wide">
${isBrief ? html`<p class="tk-caption" style="margin: 0">${line}</p>` : definitionList(entries)}
${command && !isBrief && html`<p class="tk-command">${words}</p>`}</div></div></section>`;
}

/** One self-contained HTML file. Outside a browser, pass a `document`, such as linkedom's. */
export function reportHtml(report: Report, provenance: Provenance, document = globalThis.document): string {
  const { title, finding, lead, highlights, warnings = [], sections, isOnePage } = report;
  const made = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  return html`<!doctype html>
<html lang="en"${isOnePage && html` class="tk-one-page"`}><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(stylesheet + pageStylesheet)}</style></head>
<body><main><header>
<div class="tk-masthead"><h1>${title}</h1><span>thetakit · ${made}</span></div>
<p class="tk-finding">${finding}</p>${lead && html`<p class="tk-lead">${lead}</p>`}
${highlightsMarkup(highlights)}${warnings.length > 0 && textBlockMarkup({ kind: "warnings", lines: warnings })}
</header>
${sections.map((section) => sectionMarkup(section, document))}${provenanceMarkup(provenance, isOnePage)}
</main></body></html>
`.text;
}
