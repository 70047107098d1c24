import { chartPainter } from "./chart";
import { systemIsDark } from "./colours";
import { add } from "./dom";
import css from "./figure.css";
import { mapPainter } from "./map/painter";
import { defineReplay } from "./replay";
import type { Emit, Figure, Painter, XY } from "./types";

const SETTLE = 120; // ms; a drag of the window's edge reports only its end
const SLACK = 3; // px

add(document.head, "style").textContent = css;

/**
 * Keeps a Plotly figure drawn in `el`, which it fills. A map emits `{x, y, unit}` for a click,
 * `{x, y, drag: true}` as its path is dragged, and `{width, height}` if it was laid out for another size.
 * A chart emits the `{x, y}` of a point that is clicked.
 */
export function mountFigure(el: HTMLElement, emit: Emit) {
  const listening = new AbortController();
  let figure: Figure | undefined;
  let painter: Painter | undefined;
  let [isMap, busy, stale, drawn] = [false, false, false, 0];
  let size: XY | undefined;
  let painted: [Figure, XY] | undefined;
  const reported = new Set<string>();
  let settling = 0;

  // Each mismatch is told once, or two views of one map would pull it to and fro for ever.
  function report() {
    const meta = figure?.layout?.meta?.map;
    if (!size || !meta) return;
    const [width, height] = size;
    if (meta.measured) reported.delete(`${size} for a guess`);
    const news = `${size} for ${meta.measured ? meta.size : "a guess"}`;
    if (reported.has(news) || Math.hypot(width - meta.size[0], height - meta.size[1]) <= SLACK) return;
    reported.add(news);
    emit({ width, height });
  }

  async function paint(shown: Figure, box: XY) {
    if (!painter || isMap !== !!shown.layout?.meta?.map) {
      painter?.close();
      isMap = !!shown.layout?.meta?.map;
      painter = isMap ? mapPainter(el, emit, draw) : chartPainter(el, emit);
    }
    await painter.paint(shown, box);
    if (painted?.[0] === shown && painted[1] === box) return; // a zoom, or the end of a glide
    painted = [shown, box];
    el.dataset.drawn = String(++drawn);
    clearTimeout(settling);
    settling = setTimeout(report, drawn === 1 ? 0 : SETTLE);
  }

  // Only the newest figure is painted, so a dragged slider builds no backlog.
  async function draw() {
    stale = true;
    if (busy) return;
    busy = true;
    try {
      while (stale && figure && size?.[0] && size[1]) {
        stale = false;
        await paint(figure, size);
      }
    } finally {
      busy = false;
    }
  }

  const resized = new ResizeObserver(() => {
    const now: XY = [el.clientWidth, el.clientHeight];
    if (String(now) === String(size)) return;
    size = now;
    reported.clear();
    draw();
  });
  // JupyterLab hides everything until the next frame as it changes theme.
  const themed = new MutationObserver(() => requestAnimationFrame(draw));
  el.classList.add("vn-canvas");
  resized.observe(el);
  themed.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  systemIsDark.addEventListener("change", draw, listening);
  for (const event of ["beforeprint", "afterprint"]) addEventListener(event, draw, listening);

  return {
    show(next: object): void {
      figure = next;
      draw();
    },
    close(): void {
      figure = undefined;
      listening.abort();
      resized.disconnect();
      themed.disconnect();
      painter?.close();
    },
  };
}

defineReplay(mountFigure);
