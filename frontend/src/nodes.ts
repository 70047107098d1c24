/** The shapes of voidnb/screens/base. */

interface Base {
  classes: string;
  key?: string;
}
export interface Control extends Base {
  id: string;
  label: string;
  hint?: string;
  problem?: string;
  stamp?: string;
}
export interface BoxNode extends Base {
  kind: "box";
  tag?: string;
  attributes?: Record<string, string>;
  children: Child[];
}
export interface MenuNode extends Base {
  kind: "menu";
  label: string;
  children: Child[];
}
export interface HtmlNode extends Base {
  kind: "html";
  html: string;
}
export interface ButtonNode extends Control {
  kind: "button";
  why?: string;
  shortcut?: string;
  repeats?: boolean;
  pressed?: "true" | "false";
  expanded?: "true" | "false";
  icon?: string;
}
export interface EntryNode extends Control {
  kind: "entry";
  value?: string;
  placeholder?: string;
  lines?: number;
}
export interface SliderNode extends Control {
  kind: "slider";
  value: number;
  low: number;
  high: number;
  step: number;
}
export interface CheckNode extends Control {
  kind: "check";
  value?: boolean;
}
export interface ChoiceNode extends Control {
  kind: "choice";
  style: "menu" | "buttons" | "tabs" | "tiles";
  chosen?: string;
  options: { name: string; label: string; note?: string; dim?: boolean; icon?: string; hint?: string }[];
}
export interface UploadNode extends Control {
  kind: "upload";
  accept: string;
  most: number;
}
export interface FigureNode extends Control {
  kind: "figure";
  json: string;
  height?: number;
  hears: ("click" | "drag" | "resize")[];
}
export interface WindowNode extends Control {
  kind: "window";
  children: [BoxNode | null];
}
export interface BrowserCopyNode extends Control {
  kind: "browser-copy";
  name: string;
  number: number;
  piece?: string;
  whole?: boolean;
  stores?: boolean;
  most: number;
  slot?: string;
  about: object;
  failure: string;
}
export interface CopyNode extends Control {
  kind: "copy";
  text: string;
  copied: string;
  failure: string;
}
export type Node =
  | BoxNode
  | MenuNode
  | HtmlNode
  | ButtonNode
  | EntryNode
  | SliderNode
  | CheckNode
  | ChoiceNode
  | UploadNode
  | FigureNode
  | BrowserCopyNode
  | CopyNode
  | WindowNode;
export type Child = Node | string | null;

export interface ScreenEvent {
  control?: string;
  value?: unknown;
  stamp?: string;
  ticket?: string;
  passive?: boolean;
}
export interface Progress {
  words: string;
  done: number | null;
}
export interface Request {
  kind: string;
  [detail: string]: string;
}
export interface Message {
  tree?: BoxNode;
  ticket?: string;
  requests?: Request[];
  progress?: Progress;
}
