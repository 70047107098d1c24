/** What surrounds the drawing: the stars, the grid, the scale bar, the key and the buttons. */
import { add, addSvg, plain } from "../dom";
import type { KeyEntry } from "../types";
import type { Camera } from "./camera";

const TILE = 640; // px
const SQUARE = 5; // px, the least at which a mat's squares are drawn

/** The same sky for every map, as a picture that CSS repeats. */
const STARS = (() => {
  let seed = 40000;
  const next = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  const star = () => {
    const [x, y, bright] = [next() * TILE, next() * TILE, next() ** 3];
    return `<circle cx='${x | 0}' cy='${y | 0}' r='${(0.6 + bright * 0.6).toFixed(1)}' opacity='${(0.2 + bright * 0.5).toFixed(2)}'/>`;
  };
  const stars = Array.from({ length: 150 }, star).join("");
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='${TILE}' height='${TILE}' fill='#cfdcff'>${stars}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
})();

export function addSky(map: HTMLElement) {
  add(map, "div", "vn-sky").style.setProperty("--stars", STARS);
}

/** Gives a function that redraws the grid and its scale bar for a view. */
export function addGrid(map: HTMLElement) {
  const lines = addSvg(addSvg(map, "svg", { class: "vn-map-grid", "aria-hidden": "true" }), "path");
  const bar = add(map, "div", "vn-map-scale");
  return (camera: Camera, squares = false) => {
    const [wide, high] = camera.size;
    const isMat = squares && camera.scale >= SQUARE;
    const [right, down] = isMat ? camera.pixel(0.5, 0.5) : camera.pixel(0, 0); // units stand in the squares
    const cell = (isMat ? 1 : camera.cell) * camera.scale;
    map.classList.toggle("vn-mat", isMat);
    let path = "";
    for (let x = right % cell; x < wide; x += cell) path += `M${Math.floor(x) + 0.5} 0V${high}`;
    for (let y = down % cell; y < high; y += cell) path += `M0 ${Math.floor(y) + 0.5}H${wide}`;
    lines.setAttribute("d", path);
    bar.style.width = `${camera.cell * camera.scale}px`;
    bar.textContent = `${camera.cell} ${!isMat ? "VU" : camera.cell > 1 ? "squares" : "square"}`;
  };
}

export function addKey(map: HTMLElement) {
  const key = add(map, "div", "vn-map-key");
  return (title: string, entries: KeyEntry[]) => {
    if (!title && !key.firstChild) return;
    key.textContent = title;
    for (const { name, marker } of title ? entries : []) {
      const entry = add(key, "span");
      entry.textContent = plain(name);
      entry.style.borderColor = marker.color;
    }
  };
}

const ICONS = {
  "Show everything": "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  "Zoom in": "M3 8h10M8 3v10",
  "Zoom out": "M3 8h10",
  "Save as a picture": "M8 2v8M5 7l3 3 3-3M3 13h10",
};

export function addButtons(map: HTMLElement, actions: Record<keyof typeof ICONS, () => void>) {
  const tools = add(map, "div", "vn-map-tools");
  for (const [title, d] of Object.entries(ICONS)) {
    const onclick = actions[title as keyof typeof ICONS];
    const button = Object.assign(add(tools, "button"), { type: "button", title, ariaLabel: title, onclick });
    addSvg(addSvg(button, "svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }), "path", { d });
  }
}
