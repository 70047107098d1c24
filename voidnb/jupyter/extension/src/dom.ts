type Child = Node | string;

export function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

export function button(className: string, onclick: () => unknown, ...children: Child[]): HTMLElement {
  return Object.assign(element("button", `voidnb-button ${className}`, ...children), { onclick });
}
