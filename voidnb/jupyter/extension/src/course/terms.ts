import { element } from "../dom";
import { ask } from "../server";

const BREAK = "<wbr>";

/** Keep the game's terms marked in a cell's rendered Markdown. */
export function markTerms(cell: HTMLElement, lesson: string): void {
  // Only text nodes are replaced, as JupyterLab may still be at work on the links and pictures.
  const mark = async () => {
    const prose = cell.querySelector(".jp-RenderedMarkdown");
    if (!prose?.textContent || prose.querySelector(".vn-term")) return;
    const texts = [...prose.querySelectorAll("p, li, td, em, strong")]
      .filter((parent) => !parent.closest("a, h1, h2, h3"))
      .flatMap((parent) => [...parent.childNodes].filter((node) => node instanceof Text))
      .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    const html = texts.map((text) => element("p", "", text.data).innerHTML).join(BREAK);
    (await ask("terms", { html, lesson })).split(BREAK).forEach((marked, index) => {
      const fragment = document.createRange().createContextualFragment(marked);
      if (fragment.childElementCount) texts[index].replaceWith(fragment);
    });
  };
  const markOrLeave = () => void mark().catch(console.warn);
  new MutationObserver(markOrLeave).observe(cell, { childList: true, subtree: true });
  markOrLeave();
}

/** Show the meaning of the term under the pointer, or in focus. A cell would clip a tip of its own. */
export function explainTerms(notebook: HTMLElement): void {
  const tip = Object.assign(element("div", "voidnb-tip"), { role: "tooltip", popover: "manual" });
  notebook.append(tip);
  const follow = ({ target }: Event) => {
    const term = (target as Element).closest<HTMLElement>(".jp-MarkdownCell .vn-term");
    tip.togglePopover(term !== null);
    if (!term) return;
    tip.textContent = term.dataset.term ?? "";
    const { left, top, bottom } = term.getBoundingClientRect();
    const fitsBelow = bottom + tip.offsetHeight + 8 < innerHeight;
    tip.style.left = `${Math.max(8, Math.min(left, innerWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${fitsBelow ? bottom + 4 : top - tip.offsetHeight - 4}px`;
  };
  for (const type of ["mouseover", "focusin"]) notebook.addEventListener(type, follow);
  for (const type of ["mouseleave", "wheel", "touchmove"]) {
    notebook.addEventListener(type, () => tip.togglePopover(false), { passive: true });
  }
}
