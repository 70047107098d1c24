/** Turns a map's traces into pixels, so that Plotly's axes never change and hulls keep their size. */
import type { Labels, Lines, Pin, XY } from "../types";
import type { Camera } from "./camera";

export interface Words {
  at: XY;
  text: string;
  color: string;
  size: number;
  weight: number;
  width: number;
  pin: Pin;
}

/** A line or area of one pen, in pixels. */
export interface Run {
  points: XY[];
  pin?: Pin;
}

export class Projection {
  readonly words: Words[] = [];
  /** How far each unit's name was moved to stay whole. One that is absent found no room. */
  private readonly nudges = new Map<string, number>();

  constructor(
    private readonly camera: Camera,
    private readonly laidOut: Camera,
    placed: Labels,
    waiting?: Labels,
  ) {
    const zoom = camera.scale / laidOut.scale;
    this.write(placed, Math.abs(zoom - 1) > 0.01);
    if (waiting && zoom > 1.01) this.write(waiting, true);
  }

  private pinned(x: number, y: number, pin: Pin): XY {
    const [right, down] = this.camera.pixel(pin[0], pin[1]);
    return [right + (x - pin[0]) * this.laidOut.scale, down - (y - pin[1]) * this.laidOut.scale];
  }

  /** Labels were placed for one scale. At any other, the lesser of two that meet gives way. */
  private write({ x, y, text, textfont, meta }: Labels, thin: boolean) {
    const [wide, high] = this.camera.size;
    meta.pins.forEach((pin, index) => {
      const [right, down] = this.camera.pixel(pin[0], pin[1]);
      if (right < 0 || down < 0 || right > wide || down > high) return;
      const [wanted, middle] = this.pinned(x[index] ?? 0, y[index] ?? 0, pin);
      const width = meta.widths[index] ?? 0;
      const centre = Math.min(Math.max(wanted, width / 2), wide - width / 2);
      const size = textfont.size[index] ?? 12;
      const meets = (other: Words) =>
        Math.abs(other.at[0] - centre) < (other.width + width) / 2 &&
        Math.abs(other.at[1] - middle) < (other.size + size) / 2;
      if (thin && this.words.some(meets)) return;
      const [color = "", weight = 400] = [textfont.color[index], textfont.weight[index]];
      this.words.push({ at: [centre, middle], text: text[index] ?? "", color, size, weight, width, pin });
      if (pin[2]) this.nudges.set(pin[2], centre - wanted);
    });
  }

  runs({ x, y, meta }: Lines): Run[] {
    const runs: Run[] = [];
    let points: XY[] = [];
    x.forEach((east, index) => {
      const pin = meta.pins[runs.length];
      if (east === null) {
        runs.push({ points, pin });
        points = [];
      } else {
        points.push(pin ? this.pinned(east, y[index] ?? 0, pin) : this.camera.pixel(east, y[index] ?? 0));
      }
    });
    // What belongs to a unit but does not turn with it goes with its name.
    return runs.filter(({ pin, points }) => {
      if (!pin?.[2] || pin[3]) return true;
      const nudge = this.nudges.get(pin[2]);
      if (nudge) for (const point of points) point[0] += nudge;
      return nudge !== undefined;
    });
  }
}
