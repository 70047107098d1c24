/** The map: a dark void that keeps the user's zoom, and plays what happened between two figures. */
import { inked, inkFor } from "../colours";
import { add } from "../dom";
import { Plotly } from "../plotly";
import type { Emit, Figure, KeyEntry, Labels, Lines, MapMeta, Painter, Reach, Tips, XY } from "../types";
import { Camera } from "./camera";
import { draw } from "./drawing";
import { addButtons, addGrid, addKey, addSky } from "./furniture";
import { listen } from "./gestures";
import { play, reducedMotion } from "./motion";
import { Projection } from "./project";
import { chanceAt, tipBox, tipsAt } from "./tips";

const [POINTER, FINGER] = [8, 22]; // px within which a thing is hit
const PATIENCE = 150; // ms that a drag waits for its last answer before it asks again

function partsOf(figure: Figure) {
  const traces = (figure.data ?? []) as { uid?: string; mode?: string; showlegend?: boolean }[];
  const named = (uid: string) => traces.find((trace) => trace.uid === uid);
  return {
    meta: figure.layout?.meta?.map as MapMeta,
    lines: traces.filter((trace) => trace.mode === "lines") as unknown as Lines[],
    labels: named("labels") as Labels,
    waiting: named("waiting") as Labels | undefined,
    tips: named("tips") as Tips,
    reach: named("reach") as Reach | undefined,
    key: traces.filter((trace) => trace.showlegend) as KeyEntry[],
  };
}

export function mapPainter(el: HTMLElement, emit: Emit, redraw: () => void): Painter {
  const map = add(el, "div", "vn-void");
  addSky(map);
  const showGrid = addGrid(map);
  const surface = add(map, "div", "vn-map-surface");
  const plot = add(surface, "div", "vn-drawing");
  const moving = add(surface, "div", "vn-moving");
  const handle = add(surface, "div", "vn-handle");
  const [showKey, tip] = [addKey(map), tipBox(map)];

  let shown: { figure: Figure; meta: MapMeta; tips: Tips; reach?: Reach; camera: Camera } | undefined;
  let zoomed: Camera | undefined; // the user's own view
  let drag: { camera: Camera; asked: number; unsent?: XY } | undefined; // the view holds still under a drag
  let gliding = new Set<string>();
  let landing = 0;

  const place = (at: XY) => {
    const [x, y] = shown?.camera.place(at) ?? [0, 0];
    return { x, y };
  };
  const putHandle = ([right, down]: XY) => (handle.style.translate = `${right}px ${down}px`);

  function point(at: XY | undefined, within: number) {
    const found =
      at &&
      shown &&
      (tipsAt(shown.tips, shown.camera, at, within)[0] ?? chanceAt(shown.reach, shown.camera.place(at)));
    if (found && at && shown) tip.show(found, at, shown.camera.size);
    else tip.hide();
    surface.classList.toggle("vn-over-unit", !!found?.name);
    return found;
  }

  function move(from: XY, to: XY, factor: number) {
    zoomed = (zoomed ?? shown?.camera)?.moved(from, to, factor);
    redraw();
  }

  function zoom(factor: number) {
    const [wide, high] = shown?.camera.size ?? [0, 0];
    move([wide / 2, high / 2], [wide / 2, high / 2], factor);
  }

  function sendDrag() {
    if (!drag?.unsent) return;
    emit({ ...place(drag.unsent), drag: true });
    drag = { camera: drag.camera, asked: performance.now() };
  }

  function land() {
    clearTimeout(landing);
    gliding = new Set();
    moving.replaceChildren();
  }

  listen(surface, handle, {
    hover: (at) => point(at, POINTER),
    move,
    click(at, byTouch) {
      const found = point(at, byTouch ? FINGER : POINTER);
      emit({ ...place(at), unit: (!shown?.meta.picking && found?.name) || null });
    },
    drag(to, done) {
      if (!shown) return;
      drag = { camera: shown.camera, asked: drag?.asked ?? -PATIENCE, unsent: to };
      putHandle(to);
      if (done || performance.now() - drag.asked > PATIENCE) sendDrag();
      if (!done) return;
      drag = undefined;
      redraw();
    },
  });
  addButtons(map, {
    "Zoom in": () => zoom(1.6),
    "Zoom out": () => zoom(1 / 1.6),
    "Show everything"() {
      zoomed = undefined;
      redraw();
    },
    "Save as a picture"() {
      if (!shown) return;
      const { data = [], layout } = structuredClone(shown.figure);
      const [width, height] = shown.meta.size;
      Plotly.downloadImage({ data, layout }, { format: "png", filename: "map", width, height });
    },
  });

  return {
    async paint(figure, size) {
      const { meta, lines, labels, waiting, tips, reach, key } = partsOf(figure);
      const ink = inkFor(true);
      const laidOut = Camera.laidOut(figure, meta);
      const own = zoomed && new Camera(zoomed.x, zoomed.y, zoomed.scale, size);
      const camera = drag?.camera ?? own ?? laidOut.fitted(size, meta.action);
      const before = shown;
      shown = { figure, meta, tips, reach, camera };

      const projection = new Projection(camera, laidOut, labels, waiting);
      const words = projection.words.map((each) => ({ ...each, color: ink(each.color) }));
      const strokes = lines.map((each) => ({
        line: { ...each.line, color: ink(each.line.color) },
        fillcolor: each.fillcolor && ink(each.fillcolor),
        runs: projection.runs(each),
      }));

      const reframed = `${camera} ${size}` !== `${before?.camera} ${before?.camera.size}`;
      if (reframed || meta.squares !== before?.meta.squares) showGrid(camera, meta.squares);
      if (reframed || meta.step !== before?.meta.step) land();
      if (before && meta.step > before.meta.step && meta.motion.length && !reducedMotion.matches) {
        gliding = new Set(meta.motion.flatMap((beat) => ("unit" in beat ? [beat.unit] : [])));
        const duration = play(moving, inked(meta.motion, ink), camera, { strokes, words });
        landing = setTimeout(() => {
          land();
          redraw();
        }, duration);
      }
      if (figure !== before?.figure && drag) {
        drag.asked = -PATIENCE;
        sendDrag();
      }
      if (meta.step !== before?.meta.step) tip.hide();
      handle.hidden = !meta.handle;
      if (meta.handle && !drag) putHandle(camera.pixel(...meta.handle));
      map.classList.toggle("vn-picking", meta.picking);
      map.classList.toggle("vn-zoomed", !!zoomed);
      el.dataset.view = String(camera);
      showKey(figure.layout?.legend?.title?.text ?? "", inked(key, ink));

      await draw(
        plot,
        strokes.map((each) => ({
          ...each,
          runs: each.runs.filter(({ pin }) => !pin || !gliding.has(pin[2])),
        })),
        words.filter(({ pin }) => !gliding.has(pin[2])),
        size,
        figure.layout?.font,
      );
    },
    close() {
      land();
      Plotly.purge(plot);
      map.remove();
    },
  };
}
