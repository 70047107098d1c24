/** Any figure but an untouched map, drawn as Plotly would draw it, in the theme's colours. */
import type { Config, PlotlyHTMLElement } from "plotly.js";
import { inked, inkFor, isDark } from "./colours";
import { add } from "./dom";
import { Plotly } from "./plotly";
import type { Emit, Painter } from "./types";

const CONFIG: Partial<Config> = {
  displaylogo: false,
  modeBarButtons: [["resetScale2d", "toImage"]],
  doubleClick: false,
  showTips: false,
  typesetMath: false,
};

export function chartPainter(el: HTMLElement, emit: Emit): Painter {
  const plot = add(el, "div", "vn-drawing");
  let listening: PlotlyHTMLElement | undefined;
  return {
    async paint(figure, [width, height]) {
      const { data = [], layout } = inked(figure, inkFor(isDark(el)));
      const drawn = await Plotly.react(plot, data, { ...layout, width, height }, CONFIG);
      if (listening) return;
      listening = drawn;
      drawn.on("plotly_click", ({ points: [point] }) => {
        if (typeof point?.x === "number" && typeof point.y === "number")
          emit({ x: point.x, y: point.y, unit: null });
      });
    },
    close() {
      Plotly.purge(plot);
      plot.remove();
    },
  };
}
