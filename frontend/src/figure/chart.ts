/** Any figure but an untouched map, drawn as Plotly would draw it, in the theme's colours. */
import type { Config } from "plotly.js";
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
  let listens = false;
  return {
    async paint(figure, [width, height]) {
      const { data = [], layout } = inked(figure, inkFor(isDark(el)));
      const drawn = await Plotly.react(plot, data, { ...layout, width, height }, CONFIG);
      if (!listens) drawn.on("plotly_click", ({ points: [at] }) => at && emit({ x: at.x, y: at.y }));
      listens = true;
    },
    close() {
      Plotly.purge(plot);
      plot.remove();
    },
  };
}
