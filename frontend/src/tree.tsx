import { type ComponentChild, type FunctionComponent, h } from "preact";
import { BrowserCopy } from "./browser-copy";
import { Button, Check, Choice, Entry, markup, Slider, Upload } from "./controls";
import { Copy } from "./copy";
import { Menu } from "./menu";
import type { Child, Node } from "./nodes";
import { Plot } from "./plot";
import { SecondWindow } from "./window";

type ControlNode = Exclude<Node, { kind: "box" | "html" | "menu" }>;

const CONTROLS: { [N in ControlNode as N["kind"]]: FunctionComponent<{ node: N }> } = {
  button: Button,
  entry: Entry,
  slider: Slider,
  check: Check,
  choice: Choice,
  upload: Upload,
  figure: Plot,
  "browser-copy": BrowserCopy,
  copy: Copy,
  window: SecondWindow,
};

export function draw(node: Child): ComponentChild {
  if (node === null || typeof node === "string") return node;
  if (node.kind === "html") return <div class={node.classes} {...markup(node.html)} />;
  if (node.kind === "menu") return h(Menu, { node, children: node.children.map(draw) });
  if (node.kind === "box") {
    const { tag = "div", key, classes, attributes, children } = node;
    return h(tag, { key, class: classes, ...attributes }, ...children.map(draw));
  }
  return h(CONTROLS[node.kind] as FunctionComponent<{ node: ControlNode }>, { key: node.id, node });
}

export function find(node: Child, id: string): ControlNode | undefined {
  if (node === null || typeof node === "string" || node.kind === "html") return undefined;
  if (node.kind !== "box" && node.kind !== "menu") return node.id === id ? node : undefined;
  return node.children.map((child) => find(child, id)).find(Boolean);
}
