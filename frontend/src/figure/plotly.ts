/** The parts of plotly.js that our figures use. Python's `DRAWN` lists the same traces. */
import bar from "plotly.js/lib/bar";
import Plotly from "plotly.js/lib/core";
import heatmap from "plotly.js/lib/heatmap";

Plotly.register([bar, heatmap]);

export { Plotly };
