import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import Slugger from "github-slugger";
import { Marked } from "marked";
import type { Plugin } from "vite";
import { CONTENT_POLICY } from "./src/policy.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.55 system-ui, sans-serif; }
body { max-width: 54rem; padding: 1rem 1rem 4rem; margin: auto; overflow-wrap: break-word; }
h1, h2, h3 { font-family: Charter, Georgia, serif; font-weight: 400; }
pre, table { display: block; overflow-x: auto; }
pre { padding: 0.75rem; background: rgb(128 128 128 / 0.12); border-radius: 6px; }
table { border-collapse: collapse; font-size: 0.9rem; }
th, td { padding: 0.35rem 0.6rem; text-align: left; vertical-align: top; border-bottom: 1px solid rgb(128 128 128 / 0.35); }
img { max-width: 100%; }`;

const asPage = (path: string): string => path.replace(/\.md(?=#|$)/, ".html");

/** A link to a file that the site lacks, such as source code, is left as text. */
function pageHtml(path: string, shipped: readonly string[]): string {
  const slugger = new Slugger();
  const marked = new Marked({
    renderer: {
      heading({ depth, text, tokens }): string {
        return `<h${depth} id="${slugger.slug(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link({ href, tokens }): string | false {
        if (/^(#|https?:)/.test(href)) return false;
        const text = this.parser.parseInline(tokens);
        const target = posix.join(posix.dirname(path), href.split("#")[0]);
        return shipped.includes(target) ? `<a href="${asPage(href)}">${text}</a>` : text;
      },
    },
  });
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<link rel="icon" href="${posix.relative(posix.dirname(`manual/${path}`), "icon.svg")}">
<title>The thetakit manual</title><style>${STYLE}</style></head>
<body><main>${marked.parse(readFileSync(ROOT + path, "utf8"))}</main></body></html>\n`;
}

/** Puts the README and docs/ in the site, so that the manual needs no network and fits this version. */
export const manual: Plugin = {
  name: "manual",
  generateBundle(): void {
    const docs = readdirSync(`${ROOT}docs`, { recursive: true, encoding: "utf8" });
    const paths = [
      "README.md",
      ...docs.map((name) => `docs/${name}`).filter((path) => /\.(md|png|svg)$/.test(path)),
    ];
    for (const path of paths) {
      const source = path.endsWith(".md") ? pageHtml(path, paths) : readFileSync(ROOT + path);
      this.emitFile({ type: "asset", fileName: `manual/${asPage(path)}`, source });
    }
  },
};
