/** Figures come in the light theme's colours. In the dark, each is swapped for its twin in theme.css. */
import theme from "../theme.css";

const stem = (hex: string) => `rgba(${[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16))},`;

const twins = new Map(
  [...theme.matchAll(/light-dark\((#\w{6}), (#\w{6})\)/g)].flatMap(([, day = "", night = ""]) => [
    [day, night],
    [stem(day), stem(night)],
  ]),
);

export const night = (colour: string) =>
  colour.replace(/#[0-9a-f]{6}\b|rgba\(\d+,\d+,\d+,/g, (day) => twins.get(day) ?? day);

/** A copy of any part of a figure, for Plotly to keep, with each colour passed through `ink`. */
export function inked<T>(value: T, ink: (colour: string) => string, key = ""): T {
  if (typeof value === "string") return (key.includes("color") ? ink(value) : value) as T;
  if (Array.isArray(value)) return value.map((each) => inked(each, ink, key)) as T;
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inked(each, ink, name)])) as T;
}

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark(el: Element): boolean {
  const scheme = getComputedStyle(el).colorScheme;
  return scheme === "dark" || (scheme === "light dark" && systemIsDark.matches);
}

// Styles for print are not yet in force when a page is told that it will be printed.
let printing = false;
addEventListener("beforeprint", () => (printing = true));
addEventListener("afterprint", () => (printing = false));

export const inkFor = (dark: boolean) => (dark && !printing ? night : (colour: string) => colour);
