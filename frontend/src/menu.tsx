import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MenuNode } from "./nodes";

/** Its items stay in the page while it is shut, so that their shortcuts work. */
export function Menu({ node, children }: { node: MenuNode; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const isInside = (event: Event) => holder.current?.contains(event.target as Element);
    const shut = () => {
      setOpen(false);
      opener.current?.focus();
    };
    for (const type of ["pointerdown", "focusin"])
      addEventListener(type, (event) => isInside(event) || setOpen(false), options);
    addEventListener("keydown", (event) => event.key === "Escape" && shut(), options);
    addEventListener(
      "click",
      (event) => isInside(event) && event.target !== opener.current && shut(),
      options,
    );
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div class="vn-menu" ref={holder}>
      <button
        type="button"
        ref={opener}
        class={`vn-button ${node.classes}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {node.label}
      </button>
      <div class="vn-items" hidden={!isOpen}>
        {children}
      </div>
    </div>
  );
}
