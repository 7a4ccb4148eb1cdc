import {
  type Block,
  blockHtml,
  type Chart,
  chartSvg,
  mountChart,
  wideBlocks,
} from "@thetakit/report/internal";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { Icon } from "../shell/icon.js";
import { fileNameOf, save } from "./downloads.js";
import { Markup } from "./markup.js";

let drawing: Promise<unknown> = Promise.resolve();

/** Gives each chart a task of its own, so that the page answers the user in between. */
function inTurn(draw: () => void): void {
  drawing = drawing
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(draw)
    .catch(reportError);
}

function ChartCard({ chart, isWide }: { chart: Chart; isWide: boolean }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const unmount = useRef<() => void>(undefined);
  useEffect(() => {
    let isCurrent = true;
    // The old chart stays until the new one is drawn, so that nothing jumps.
    inTurn(() => {
      if (!isCurrent || !holder.current) return;
      unmount.current?.();
      unmount.current = mountChart(holder.current, chart);
    });
    return (): void => {
      isCurrent = false;
    };
  }, [chart]);
  useEffect(() => (): void => unmount.current?.(), []);
  return (
    <div className={isWide ? "chart tk-wide" : "chart"}>
      <div ref={holder} />
      <button
        type="button"
        className="save-chart"
        aria-label={`Download as SVG: ${chart.title}`}
        onClick={(): void => save(fileNameOf(chart.title, "svg"), chartSvg(chart))}
      >
        <Icon name="download" /> SVG
      </button>
    </div>
  );
}

export const Blocks = memo(({ blocks }: { blocks: readonly Block[] }): ReactNode => {
  const isWide = wideBlocks(blocks);
  return (
    <div className="tk-blocks">
      {blocks.map((block, k) => {
        const key = `${k} ${block.title}`;
        return block.kind === "chart" ? (
          <ChartCard key={key} chart={block} isWide={isWide[k]} />
        ) : (
          <Markup key={key} html={blockHtml(block)} />
        );
      })}
    </div>
  );
});
