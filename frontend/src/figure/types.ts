/** What Python's `voidnb.plots` sends. */
import type { Data, Layout } from "plotly.js";

export type XY = [number, number];
export type Figure = { data?: Data[]; layout?: Partial<Layout> & { meta?: { map?: MapMeta } } };
export type Emit = (value: object) => void;

/** One way of drawing into a box. */
export interface Painter {
  paint(figure: Figure, size: XY): Promise<void>;
  close(): void;
}

/** The place that a shape or label keeps its distance from, in pixels. */
export type Pin = [x: number, y: number, unit: string, turns: boolean];
export type Pose = [x: number, y: number, heading: number];
export type Move = { unit: string; poses: Pose[] };
export type Shot = { line: [number, number, number, number]; hit: boolean; color: string };

export interface MapMeta {
  size: XY;
  measured: boolean;
  action: [west: number, south: number, east: number, north: number];
  step: number;
  motion: (Move | Shot)[];
  picking: boolean;
  squares?: boolean;
  handle: XY | null;
}

/** Lines and areas, with null between them. The first runs are pinned. */
export interface Lines {
  x: (number | null)[];
  y: (number | null)[];
  line: { color: string; width: number; dash: string };
  fillcolor?: string;
  meta: { pins: Pin[] };
}

export interface Labels {
  x: number[];
  y: number[];
  text: string[];
  textfont: { color: string[]; size: number[]; weight: number[] };
  meta: { pins: Pin[]; widths: number[] };
}

export interface Tips {
  x: number[];
  y: number[];
  marker: { size: number[] };
  customdata: string[];
  hovertext: string[];
}

export type Reach = { x: number[]; y: number[]; z: (number | null)[][]; hovertemplate: string };
export type KeyEntry = { name: string; marker: { color: string } };
