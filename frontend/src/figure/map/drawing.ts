/** Hands Plotly a map in pixels. With no axes or events to look after, it skips most of its work. */
import type { Data, Layout } from "plotly.js";
import { Plotly } from "../plotly";
import type { Lines, XY } from "../types";
import type { Run, Words } from "./project";

export type Stroke = Pick<Lines, "line" | "fillcolor"> & { runs: Run[] };

const CLEAR = "rgba(0,0,0,0)";
const CONFIG = { staticPlot: true, typesetMath: false };

function strokeTrace({ runs, line, fillcolor }: Stroke): Data {
  const [x, y]: [(number | null)[], (number | null)[]] = [[], []];
  for (const { points } of runs) {
    for (const point of points) {
      x.push(point[0]);
      y.push(point[1]);
    }
    x.push(null);
    y.push(null);
  }
  const fill = fillcolor ? "toself" : "none";
  return {
    mode: "lines",
    hoverinfo: "skip",
    x,
    y,
    line: { ...line, simplify: false },
    fill,
    fillcolor: fillcolor,
  } as Data;
}

function wordsTrace(words: Words[]): Data {
  const each = <Key extends keyof Words>(key: Key) => words.map((one) => one[key]);
  return {
    mode: "text",
    x: words.map(({ at }) => at[0]),
    y: words.map(({ at }) => at[1]),
    text: each("text"),
    textfont: { color: each("color"), size: each("size"), weight: each("weight") },
  } as unknown as Data;
}

function layout([width, height]: XY, font: Layout["font"] | undefined): Partial<Layout> {
  return {
    width,
    height,
    font,
    margin: { l: 0, r: 0, t: 0, b: 0 },
    xaxis: { visible: false, range: [0, width] },
    yaxis: { visible: false, range: [height, 0] },
    paper_bgcolor: CLEAR,
    plot_bgcolor: CLEAR,
    showlegend: false,
  };
}

export function draw(el: HTMLElement, strokes: Stroke[], words: Words[], size: XY, font?: Layout["font"]) {
  const data = [...strokes.filter(({ runs }) => runs.length).map(strokeTrace), wordsTrace(words)];
  return Plotly.react(el, data, layout(size, font), CONFIG);
}
