/** Which part of the void a box shows. */
import type { Figure, MapMeta, XY } from "../types";

const MARGIN = 104; // px across, for the names round the action
const CELL = 44; // px, the least between grid lines

export class Camera {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly scale: number,
    readonly size: XY,
  ) {}

  /** The view that Python laid the figure out for. */
  static laidOut(figure: Figure, meta: MapMeta): Camera {
    const [west, east] = (figure.layout?.xaxis?.range ?? []) as XY;
    const [south, north] = (figure.layout?.yaxis?.range ?? []) as XY;
    return new Camera((west + east) / 2, (south + north) / 2, meta.size[0] / (east - west), meta.size);
  }

  /** As near to this view as another box allows, with all the action in it. */
  fitted(size: XY, [west, south, east, north]: MapMeta["action"]): Camera {
    const ratios = [size[0] / this.size[0], size[1] / this.size[1]];
    if (ratios.every((ratio) => Math.abs(ratio - 1) < 0.02))
      return new Camera(this.x, this.y, this.scale, size);
    const room = (pixels: number) => Math.max(pixels - MARGIN, pixels / 2);
    const fits = Math.min(room(size[0]) / (east - west), room(size[1]) / (north - south));
    const grown = this.scale * Math.max(1, ...ratios);
    return new Camera((west + east) / 2, (south + north) / 2, Math.min(fits, grown), size);
  }

  pixel(x: number, y: number): XY {
    return [this.size[0] / 2 + (x - this.x) * this.scale, this.size[1] / 2 - (y - this.y) * this.scale];
  }

  place([right, down]: XY): XY {
    return [
      this.x + (right - this.size[0] / 2) / this.scale,
      this.y - (down - this.size[1] / 2) / this.scale,
    ];
  }

  /** Zoomed by a factor, with what lay under one pixel now under another. */
  moved(from: XY, to: XY, factor: number): Camera {
    const [x, y] = this.place(from);
    const scale = Math.min(Math.max(this.scale * factor, 1e-4), 2000);
    const [right, down] = [to[0] - this.size[0] / 2, to[1] - this.size[1] / 2];
    return new Camera(x - right / scale, y + down / scale, scale, this.size);
  }

  /** VU between grid lines. */
  get cell(): number {
    const rough = Math.max(1, CELL / this.scale);
    const power = 10 ** Math.floor(Math.log10(rough));
    return ([1, 2, 5].find((step) => step * power >= rough) ?? 10) * power;
  }

  toString(): string {
    return JSON.stringify({ x: this.x, y: this.y, scale: this.scale });
  }
}
