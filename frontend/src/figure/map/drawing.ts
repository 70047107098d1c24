/** Hands Plotly a map in pixels. Its traces and axes stay the same, which lets it skip most of its work. */
import type { Data, Layout } from "plotly.js";
import { Plotly } from "../plotly";
import type { Lines, XY } from "../types";
import type { Run, Words } from "./project";

export type Stroke = Pick<Lines, "line" | "fillcolor"> & { runs: Run[] };

const CLEAR = "rgba(0,0,0,0)";
const UNUSED: Stroke = { runs: [], line: { color: CLEAR, width: 0, dash: "solid" } };
const AT_ONCE = { transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
const RESERVE = 4; // empty traces, so that the next few figures need no more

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
    x,
    y,
    line: { ...line, simplify: false },
    fill,
    fillcolor: fillcolor ?? CLEAR,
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

export function mapDrawing(el: HTMLElement) {
  let [slots, sized] = [0, ""];
  return async (strokes: Stroke[], words: Words[], size: XY, font: Layout["font"] | undefined) => {
    const afresh = strokes.length > slots || sized !== String(size);
    if (afresh) [slots, sized] = [strokes.length + RESERVE, String(size)];
    const lines = Array.from({ length: slots }, (_, slot) => strokeTrace(strokes[slot] ?? UNUSED));
    const data = [...lines, wordsTrace(words)];
    if (afresh || (globalThis as any).REACT)
      await Plotly.react(el, data, layout(size, font), { staticPlot: true, typesetMath: false });
    else await Plotly.animate(el, { data }, AT_ONCE);
  };
}
