export function add<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

export function addSvg(parent: Element, tag: string, attributes: Record<string, string | number> = {}) {
  const el = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) el.setAttribute(name, String(value));
  return parent.appendChild(el);
}

/** The words in some of Plotly's markup. */
export const plain = (markup: string) =>
  markup
    .replace(/<\/?b>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
