import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { mountFigure } from "./figure";
import type { FigureNode } from "./nodes";
import { OutboxContext } from "./outbox";

export function Plot({ node }: { node: FigureNode }) {
  const outbox = useContext(OutboxContext);
  const box = useRef<HTMLDivElement>(null);
  const mounted = useRef<ReturnType<typeof mountFigure> | null>(null);
  const latest = useRef(node);
  latest.current = node;

  useLayoutEffect(() => {
    const figure = mountFigure(box.current as HTMLElement, (value: object) => {
      const kind = "width" in value ? "resize" : "drag" in value ? "drag" : "click";
      if (!latest.current.hears.includes(kind)) return;
      outbox.post(latest.current, value, { replaces: kind !== "click", passive: kind === "resize" });
    });
    mounted.current = figure;
    return () => figure.close();
  }, [outbox]);
  useLayoutEffect(() => void mounted.current?.show(JSON.parse(node.json)), [node.json]);

  return (
    <figure
      class={`vn-figure ${node.classes}`}
      aria-label={node.label}
      style={{ height: node.height && `${node.height}px` }}
    >
      <div ref={box} class="vn-plot" />
    </figure>
  );
}
