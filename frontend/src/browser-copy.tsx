import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BrowserCopyNode } from "./nodes";
import { OutboxContext } from "./outbox";
import { saveFile } from "./services";

const PREFIX = "voidnb:battle:";

function stored(): { slot: string; time: number }[] {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => ({ ...JSON.parse(localStorage.getItem(name) ?? "{}"), slot: name.slice(PREFIX.length) }))
    .sort((a, b) => b.time - a.time);
}

function store({ slot, about, most }: BrowserCopyNode, text: string): void {
  if (localStorage.getItem(PREFIX + slot) === null) {
    for (const old of stored().slice(most - 1)) localStorage.removeItem(PREFIX + old.slot);
  }
  localStorage.setItem(PREFIX + slot, JSON.stringify({ ...about, time: Date.now(), text }));
}

const when = (time: number) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Holds a battle's text, which arrives in numbered pieces. Its button needs no kernel. */
export function BrowserCopy({ node }: { node: BrowserCopyNode }) {
  const outbox = useContext(OutboxContext);
  const copy = useRef({ number: 0, text: "" }).current;
  const [hasFailed, setFailed] = useState(false);

  function usingStorage(use: () => void) {
    try {
      use();
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }

  useLayoutEffect(() => {
    if (!node.stores) return;
    usingStorage(() => {
      const battles = stored().map((each) => ({ ...each, when: when(each.time) }));
      if (battles.length) outbox.post(node, battles, { passive: true });
    });
  }, []);

  useLayoutEffect(() => {
    if (node.piece && (node.whole || node.number === copy.number + 1)) {
      copy.text = (node.whole ? "" : copy.text) + node.piece;
      copy.number = node.number;
      if (node.slot) usingStorage(() => store(node, copy.text));
    } else if (node.number !== copy.number && !outbox.holds(node.id)) {
      outbox.post(node, null, { passive: true });
    }
  }, [node]);

  return (
    <>
      {hasFailed && <span class="vn-problem">{node.failure}</span>}
      <button
        type="button"
        class="vn-button vn-small vn-browser-copy"
        onClick={() => saveFile(node.name, copy.text)}
      >
        {node.label}
      </button>
    </>
  );
}
