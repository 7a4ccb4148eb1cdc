import { plot } from "@observablehq/plot";
import { clamp } from "@thetakit/irt-core/internal";
import type { Chart } from "../content.js";
import { colour, SANS } from "../design/theme.js";
import { Markup } from "./markup.js";

export const FONT_SIZE = 12;

export interface Drawing {
  readonly svg: Markup;
  readonly height: number;
}

/** Coordinates to a tenth of a pixel, which halves a file. */
function roundCoordinates(svg: Element): void {
  for (const element of svg.querySelectorAll("*")) {
    for (const name of ["d", "transform", "x", "y", "x1", "x2", "y1", "y2", "cx", "cy", "width", "height"]) {
      const value = element.getAttribute(name);
      if (value === null) continue;
      element.setAttribute(
        name,
        value.replace(/\d+\.\d{2,}(?![\de])/g, (digits) => String(Number(Number(digits).toFixed(1)))),
      );
    }
  }
}

/** A chart's plot, without its title, legend or caption. Whatever holds it gives the text alternative. */
export function draw(chart: Chart, width: number, document: Document): Drawing {
  const options = chart.plot(width);
  const height = options.height ?? Math.round(clamp(0.6 * width, 250, 330));
  const svg = plot({
    marginTop: 28,
    marginRight: 16,
    marginBottom: 44,
    marginLeft: 44,
    ...options,
    width,
    height,
    document,
  });
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.removeAttribute("class");
  const attributes = {
    "aria-hidden": "true",
    "font-family": SANS,
    "font-size": FONT_SIZE,
    color: colour("muted"),
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, String(value));
  roundCoordinates(svg);
  return { svg: new Markup(svg.outerHTML), height };
}
