/** What a report's own page adds to the shared stylesheet. */
export const pageStylesheet = `
body { border-top: 5px solid var(--tk-accent); }
main { max-width: 1180px; margin: 0 auto; padding: 2.25rem clamp(0.75rem, 3.2vw, 2rem) 4rem; }
.tk-masthead { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; margin-bottom: 1.75rem; }
.tk-masthead h1 { margin: 0; min-width: 0; font-size: 1rem; font-weight: 600; color: var(--tk-accent); }
.tk-masthead span { flex: none; font: italic 1.1rem var(--tk-serif); color: var(--tk-muted); }
header .tk-lead { margin-top: 1rem; }
header .tk-highlights, header .tk-warnings { margin-top: 2rem; }
section { margin-top: 3.25rem; }
h2 { margin: 0; font: 400 1.55rem/1.25 var(--tk-serif); }
section > .tk-blocks { margin-top: 1.1rem; }
.tk-command { margin: 0.9rem 0 0; padding-top: 0.9rem; border-top: 1px solid var(--tk-line);
  font: 0.82rem/1.5 var(--tk-mono); white-space: pre-wrap; overflow-wrap: anywhere; }
.tk-command span { display: inline-block; }

/* Each chart is drawn at several widths, and the one that fits is shown, so that text keeps its size. */
.tk-medium, .tk-large { display: none; }
@container (min-width: 460px) { .tk-small { display: none; } .tk-medium { display: block; } }
@container (min-width: 880px) { .tk-wide .tk-medium { display: none; } .tk-large { display: block; } }

.tk-one-page main { max-width: 820px; }
.tk-one-page .tk-finding { font-size: clamp(1.45rem, 1.1rem + 1.5vw, 1.9rem); }
.tk-one-page section { margin-top: 2.25rem; }

@page { margin: 15mm 14mm; }
@media print {
  body { border-top: 0; }
  main { max-width: none; padding: 0; }
  .tk-masthead { padding-bottom: 0.5rem; margin-bottom: 1.2rem; border-bottom: 2px solid var(--tk-accent); }
  .tk-finding { font-size: 1.9rem; }
  section { margin-top: 2.2rem; }
  h2, section > .tk-lead { break-after: avoid; break-inside: avoid; }
  .tk-drawing svg { font-size: 10.5px; }
  .tk-one-page { font-size: 11px; }
  .tk-one-page:has(li:nth-child(5)) { font-size: 10px; }
  .tk-one-page .tk-finding { font-size: 1.65rem; }
  .tk-one-page section, .tk-one-page header .tk-highlights { margin-top: 1.1rem; }
  .tk-one-page h2 { font-size: 1.3rem; }
  .tk-one-page section:first-of-type h2 { display: none; }
  .tk-one-page .tk-lead { max-width: none; margin-top: 0.3rem; }
  .tk-one-page .tk-caption { max-width: none; font-size: 0.9rem; }
  .tk-one-page section > .tk-blocks { margin-top: 0.5rem; row-gap: 0.8rem; }
  
}
`;
