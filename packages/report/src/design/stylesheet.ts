import { SANS, SERIF, themeDeclarations } from "./theme.js";

/** Themes, and the classes of every block. `data-theme` on the root element overrides the system's choice. */
export const stylesheet = `
:root { ${themeDeclarations("light")} --tk-sans: ${SANS}; --tk-serif: ${SERIF};
  --tk-mono: ui-monospace, Menlo, Consolas, "Liberation Mono", monospace; }
@media screen { :root[data-theme="dark"] { ${themeDeclarations("dark")} } }
@media screen and (prefers-color-scheme: dark) { :root:not([data-theme="light"]) { ${themeDeclarations("dark")} } }
*, *::before, *::after { box-sizing: border-box; }
body { margin: 0; background: var(--tk-page); color: var(--tk-ink); font: 16px/1.5 var(--tk-sans);
  overflow-wrap: break-word; -webkit-text-size-adjust: 100%; }
:focus-visible { outline: 2px solid var(--tk-accent); outline-offset: 2px; }

.tk-finding { margin: 0; font: 400 clamp(1.45rem, 1.1rem + 1.5vw, 2.25rem)/1.22 var(--tk-serif);
  letter-spacing: -0.01em; max-width: 56rem; text-wrap: pretty; }
.tk-lead { margin: 0.6rem 0 0; max-width: 48rem; color: var(--tk-muted); }

.tk-highlights { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 1.25rem 1.5rem; margin: 0; }
.tk-highlights > div { border-top: 2px solid var(--tk-ink); padding-top: 0.6rem; min-width: 0; }
.tk-highlights dt { font-size: 0.85rem; font-weight: 600; }
.tk-highlights dd { margin: 0; font-size: 0.85rem; line-height: 1.35; color: var(--tk-muted); }
.tk-highlights .tk-value { font: 400 2rem/1.3 var(--tk-serif); color: var(--tk-accent); font-variant-numeric: lining-nums; }

.tk-blocks { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1.25rem; }
.tk-card { margin: 0; padding: 1.1rem 1.25rem; min-width: 0; background: var(--tk-surface);
  border: 1px solid var(--tk-line); border-radius: 8px; }
.tk-wide { grid-column: 1 / -1; }
.tk-title { margin: 0 0 0.4rem; font-size: 1rem; line-height: 1.3; font-weight: 600; }
.tk-caption { margin: 0.6rem 0 0; max-width: 52rem; font-size: 0.82rem; line-height: 1.45; color: var(--tk-muted); }

.tk-legend { display: flex; flex-wrap: wrap; gap: 0.1rem 0.7rem; margin: 0 0 0.5rem; padding: 0; list-style: none; font-size: 0.82rem; }
.tk-legend li { display: flex; align-items: center; min-width: 0; overflow-wrap: anywhere; }
.tk-key { flex: none; margin-right: 0.3rem; vertical-align: -1px; }
.tk-drawing { container-type: inline-size; }
.tk-drawing svg { display: block; width: 100%; height: auto; overflow: visible; }

.tk-scroll { overflow-x: auto; }
.tk-table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
.tk-table th, .tk-table td { padding: 0.42rem 0.7rem; text-align: left; vertical-align: baseline; border-bottom: 1px solid var(--tk-line); }
.tk-table tr > :first-child { padding-left: 0; }
.tk-table tr > :last-child { padding-right: 0; }
.tk-table thead th { font-size: 0.8rem; line-height: 1.25; font-weight: 600; color: var(--tk-muted); vertical-align: bottom; border-bottom-color: var(--tk-muted); }
.tk-table tbody th { font-weight: 600; }
.tk-table .tk-number { text-align: right; }
.tk-table td.tk-number, .tk-table .tk-short { white-space: nowrap; }
.tk-table .tk-long { min-width: 13rem; overflow-wrap: anywhere; }
.tk-table .tk-number + :not(.tk-number) { padding-left: 2rem; }
/* A table of many columns wraps its figures before it loses a column. */
.tk-table:has(th:nth-child(8)) :is(th, td) { padding-left: 0; }
.tk-table:has(th:nth-child(8)) td.tk-number { white-space: normal; }
.tk-table small { font-size: 0.85em; color: var(--tk-muted); }

.tk-definitions { display: grid; grid-template-columns: fit-content(38%) minmax(0, 1fr); gap: 0.35rem 1.5rem; margin: 0; font-size: 0.875rem; }
.tk-definitions dt { font-weight: 600; }
.tk-definitions dd { margin: 0; color: var(--tk-muted); }
.tk-notes ul, .tk-warnings ul { margin: 0; padding-left: 1.1rem; font-size: 0.9rem; }
.tk-notes li + li, .tk-warnings li + li { margin-top: 0.3rem; }
.tk-warnings ul:has(> :only-child) { padding: 0; list-style: none; }
.tk-warnings { background: var(--tk-warning-surface); border-color: var(--tk-warning); }

/* Charts side by side start at the same height. */
@media screen and (min-width: 861px) {
  .tk-blocks > figure { display: grid; grid-row: span 3; grid-template: subgrid / minmax(0, 1fr); row-gap: 0; }
}
@media screen and (max-width: 860px) { .tk-blocks { grid-template-columns: minmax(0, 1fr); } }
@media screen and (max-width: 520px) {
  .tk-card { padding: 0.9rem 0.75rem; }
  .tk-highlights .tk-value { font-size: 1.6rem; }
  .tk-highlights > :last-child:nth-child(odd) { grid-column: 1 / -1; }
  .tk-definitions { column-gap: 0.9rem; }
  .tk-table { font-size: 0.82rem; line-height: 1.3; }
  .tk-table th, .tk-table td { padding-inline: 0.35rem; }
  .tk-table small { display: block; }
  .tk-table .tk-long { min-width: 8.5rem; }
  .tk-table .tk-number + :not(.tk-number) { padding-left: 0.9rem; }
  /* Shadows at the edges show that a table scrolls; the covers, which move with it, hide them at its ends. */
  .tk-scroll { background: linear-gradient(to left, var(--tk-surface) 50%, transparent) right / 36px 100% no-repeat local,
    linear-gradient(to left, var(--tk-line), transparent) right / 14px 100% no-repeat scroll; }
}
@media print {
  html { font-size: 12px; }
  body { background: none; font-size: 1rem; print-color-adjust: exact; }
  .tk-card { padding: 0; border: 0; border-radius: 0; break-inside: avoid; }
  .tk-card.tk-many-rows { break-inside: auto; }
  .tk-warnings { padding: 0.6rem 0.8rem; }
  .tk-blocks { gap: 1.6rem; }
  .tk-scroll { overflow: visible; }
  .tk-table th, .tk-table td { padding: 0.28rem 0.4rem; }
  .tk-table tr { break-inside: avoid; }
  .tk-title { break-after: avoid; }
}
`;
