/** Clicks, pans, pinches and drags, by mouse or touch, in pixels from an element's top left. */
import type { XY } from "../types";

const STILL = 5; // px that a click may slip
const STILL_FINGER = 10;

export interface Gestures {
  click(at: XY, byTouch: boolean): void;
  hover(at: XY | undefined): void;
  move(from: XY, to: XY, zoom: number): void;
  drag(to: XY, done: boolean): void;
}

const gap = (a: XY, b: XY) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a: XY, b: XY): XY => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** A press that starts on `handle` is a drag of it. Any other pans. */
export function listen(surface: HTMLElement, handle: HTMLElement, on: Gestures) {
  const pressed = new Map<number, XY>();
  let [moved, dragging] = [false, false];

  function where(event: MouseEvent): XY {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  surface.onpointerdown = (event) => {
    if (event.button) return;
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, where(event));
    moved = pressed.size > 1;
    dragging = !moved && event.target === handle;
  };
  surface.onpointermove = (event) => {
    const [last, now] = [pressed.get(event.pointerId), where(event)];
    if (!last) return on.hover(now);
    moved ||= gap(last, now) > (event.pointerType === "touch" ? STILL_FINGER : STILL);
    if (!moved) return;
    on.hover(undefined);
    pressed.set(event.pointerId, now);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) on.move(between(last, other), between(now, other), gap(now, other) / (gap(last, other) || 1));
    else if (dragging) on.drag(now, false);
    else on.move(last, now, 1);
  };
  surface.onpointerup = surface.onpointercancel = (event) => {
    const last = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (last && moved && dragging) on.drag(last, true);
    else if (last && !moved && event.type === "pointerup") on.click(last, event.pointerType === "touch");
  };
  surface.onpointerleave = (event) => event.pointerType === "touch" || on.hover(undefined);
  // The bare wheel scrolls the page. With Ctrl, or as a pinch on a trackpad, it zooms.
  surface.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    on.move(where(event), where(event), Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100));
  };
}
