/** Ships glide and shots cross the map. Only transforms and opacity change, so no click has to wait. */
import { add, addSvg, plain } from "../dom";
import type { Move, Pin, Pose, Shot, XY } from "../types";
import type { Camera } from "./camera";
import type { Stroke } from "./drawing";
import type { Words } from "./project";

const [MOVE, SHOT, LONGEST] = [550, 420, 2400]; // ms

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

type Timed<Beat> = Beat & { start: number; end: number };

/** One after another, as shares of the whole. A long list overlaps, so that none is a mere blink. */
function timeline(beats: (Move | Shot)[]): [Timed<Move | Shot>[], number] {
  const squeeze = Math.min(1, LONGEST / (beats.length * MOVE));
  let [clock, duration] = [0, 0];
  const timed = beats.map((beat) => {
    const [start, length] = [clock, "unit" in beat ? MOVE : SHOT];
    clock += length * squeeze;
    const end = start + length * Math.max(squeeze, 0.7);
    duration = Math.max(duration, end);
    return { ...beat, start, end };
  });
  return [
    timed.map((beat) => ({ ...beat, start: beat.start / duration, end: beat.end / duration })),
    duration,
  ];
}

/** When a unit is where. Each run is straight, and its turn is swung at the end of it. */
function waypoints(moves: Timed<Move>[]): { offset: number; pose: Pose }[] {
  const points: { offset: number; pose: Pose }[] = [];
  for (const { poses, start, end } of moves) {
    const stops = poses.flatMap((pose, index): Pose[] => {
      const before = poses[index - 1];
      return before ? [[pose[0], pose[1], before[2]], pose] : [pose];
    });
    let effort = 0;
    const efforts = stops.map(([x, y, heading], index) => {
      const before = stops[index - 1] ?? [x, y, heading];
      effort += Math.hypot(x - before[0], y - before[1]) + Math.abs(swing(heading - before[2])) / 60;
      return effort;
    });
    const from = Math.max(start, points.at(-1)?.offset ?? 0);
    stops.forEach((pose, index) => {
      const share = (efforts[index] ?? 0) / (effort || 1);
      points.push({ offset: Math.min(1, from + Math.max(0, end - from) * share), pose });
    });
  }
  return points;
}

const swing = (angle: number) => (((angle % 360) + 540) % 360) - 180;
const held = (frames: Keyframe[]) => [
  { ...frames[0], offset: 0 },
  ...frames,
  { ...frames.at(-1), offset: 1 },
];

function glide(layer: Element, moves: Timed<Move>[], camera: Camera, duration: number, drawn: Drawn) {
  const points = waypoints(moves);
  const unit = moves[0]?.unit;
  const last = points.at(-1)?.pose[2] ?? 0;
  const ghost = add(layer, "div", "vn-ghost");
  const turning = add(ghost, "div");
  const [hull, label] = [addSvg(turning, "svg"), addSvg(ghost, "svg")];
  const from = ([right, down]: XY, pin: Pin) => {
    const home = camera.pixel(pin[0], pin[1]);
    return [right - home[0], down - home[1]];
  };
  for (const { runs, line, fillcolor } of drawn.strokes) {
    for (const { points, pin } of runs) {
      if (!pin || pin[2] !== unit) continue;
      const style = { fill: fillcolor ?? "none", stroke: line.color, "stroke-width": line.width };
      addSvg(pin[3] ? hull : label, "polyline", {
        points: points.map((point) => from(point, pin)).join(" "),
        ...style,
      });
    }
  }
  for (const { at, text, color, size, weight, pin } of drawn.words.filter(({ pin }) => pin[2] === unit)) {
    const [x = 0, y = 0] = from(at, pin);
    const style = { fill: color, "font-size": size, "font-weight": weight, "text-anchor": "middle" };
    addSvg(label, "text", { x, y: y + size / 4, ...style }).textContent = plain(text);
  }
  let angle = swing((points[0]?.pose[2] ?? 0) - last);
  const turns = points.map(({ offset, pose }, index) => {
    angle += swing(pose[2] - (points[index - 1]?.pose[2] ?? pose[2]));
    return { offset, transform: `rotate(${angle}deg)` };
  });
  const places = points.map(({ offset, pose }) => ({
    offset,
    transform: at(camera.pixel(pose[0], pose[1])),
  }));
  ghost.animate(held(places), { duration, fill: "both" });
  turning.animate(held(turns), { duration, fill: "both" });
}

const at = ([right, down]: XY) => `translate(${right}px, ${down}px)`;

function shoot(layer: Element, shot: Timed<Shot>, camera: Camera, duration: number) {
  const [from, to] = [camera.pixel(shot.line[0], shot.line[1]), camera.pixel(shot.line[2], shot.line[3])];
  const aim = `rotate(${Math.atan2(to[1] - from[1], to[0] - from[0])}rad)`;
  const [delay, flight] = [shot.start * duration, (shot.end - shot.start) * duration * 0.55];
  const bolt = add(layer, "div", "vn-bolt");
  bolt.style.color = shot.color;
  // A miss flies on past its target.
  const end = `${at(to)} ${aim} translateX(${shot.hit ? 0 : 50}px)`;
  const frames = { transform: [`${at(from)} ${aim} translateX(0)`, end], opacity: [1, 1, 1, +shot.hit] };
  bolt.animate(frames, { delay, duration: flight });
  if (!shot.hit) return;
  const flash = add(layer, "div", "vn-flash");
  flash.style.color = shot.color;
  const grows = { transform: [`${at(to)} scale(0.2)`, `${at(to)} scale(1)`], opacity: [1, 1, 0] };
  flash.animate(grows, { delay: delay + flight, duration: flight * 0.8, easing: "ease-out" });
}

type Drawn = { strokes: Stroke[]; words: Words[] };

/** Plays the beats in `layer`, with copies of what is `drawn` for each unit that moves. Gives its ms. */
export function play(layer: Element, beats: (Move | Shot)[], camera: Camera, drawn: Drawn): number {
  const [timed, duration] = timeline(beats);
  const moves = new Map<string, Timed<Move>[]>();
  for (const beat of timed) {
    if ("unit" in beat) moves.set(beat.unit, [...(moves.get(beat.unit) ?? []), beat]);
    else shoot(layer, beat, camera, duration);
  }
  for (const each of moves.values()) glide(layer, each, camera, duration, drawn);
  return duration;
}
