/** Any figure but an untouched map, drawn as Plotly would draw it, in the theme's colours. */
import type { Config } from "plotly.js";
import { inked, inkFor, isDark } from "./colours";
import { add } from "./dom";
import { Plotly } from "./plotly";
import type { Painter } from "./types";

const CONFIG: Partial<Config> = {
  displaylogo: false,
  modeBarButtons: [["resetScale2d", "toImage"]],
  doubleClick: false,
  showTips: false,
  typesetMath: false,
};

export function chartPainter(el: HTMLElement): Painter {
  const plot = add(el, "div", "vn-drawing");
  return {
    async paint(figure, [width, height]) {
      const { data = [], layout } = inked(figure, inkFor(isDark(el)));
      await Plotly.react(plot, data, { ...layout, width, height }, CONFIG);
    },
    close() {
      Plotly.purge(plot);
      plot.remove();
    },
  };
}
