/** What is said of the things on a map, on hover or tap. */
import { add, plain } from "../dom";
import type { Reach, Tips, XY } from "../types";
import type { Camera } from "./camera";

const AWAY = 16; // px from the pointer

export type Tip = { name: string; markup: string; gap: number };

/** Everything within reach of a pixel, with what can be clicked first and the nearest first. */
export function tipsAt(tips: Tips, camera: Camera, at: XY, within: number): Tip[] {
  return tips.customdata
    .flatMap((name, index) => {
      const [right, down] = camera.pixel(tips.x[index] ?? 0, tips.y[index] ?? 0);
      const gap = Math.hypot(right - at[0], down - at[1]);
      const near = gap <= Math.max(within, (tips.marker.size[index] ?? 0) / 2);
      return near ? [{ name, markup: tips.hovertext[index] ?? "", gap }] : [];
    })
    .sort((a, b) => +!a.name - +!b.name || a.gap - b.gap);
}

export function chanceAt(reach: Reach | undefined, [x, y]: XY): Tip | undefined {
  const cell = ([first = 0, second = first + 1]: number[], at: number) =>
    Math.round((at - first) / (second - first));
  const chance = reach?.z[cell(reach.y, y)]?.[cell(reach.x, x)];
  if (!reach || typeof chance !== "number") return;
  const markup = reach.hovertemplate
    .replace(/%\{.*?\}/, `${Math.round(chance * 100)}%`)
    .replace(/<extra>.*/, "");
  return { name: "", markup, gap: 0 };
}

export function tipBox(parent: HTMLElement) {
  const box = add(parent, "div", "vn-map-tip");
  box.hidden = true;
  return {
    hide() {
      box.hidden = true;
    },
    show({ markup }: Tip, [right, down]: XY, [wide, high]: XY) {
      box.replaceChildren();
      for (const line of markup.split("<br>")) add(box, "div").textContent = plain(line);
      box.hidden = false;
      const beside = right + AWAY + box.offsetWidth > wide ? right - AWAY - box.offsetWidth : right + AWAY;
      const under = down + AWAY + box.offsetHeight > high ? down - AWAY - box.offsetHeight : down + AWAY;
      box.style.translate = `${Math.max(0, beside)}px ${Math.max(0, under)}px`;
    },
  };
}
