import { useRef, useState } from "preact/hooks";
import type { CopyNode } from "./nodes";

/** Text to copy. A browser may refuse unless the copy comes straight from a click, so it has a button. */
export function Copy({ node }: { node: CopyNode }) {
  const box = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState({ about: "", words: "" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(node.text);
      setSaid({ about: node.text, words: node.copied });
    } catch {
      box.current?.focus();
      setSaid({ about: node.text, words: node.failure });
    }
  }

  return (
    <div class="vn-row vn-field vn-copy">
      <input
        ref={box}
        type="text"
        readOnly
        value={node.text}
        aria-label={node.label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="vn-button" data-copies={node.label} onClick={copy}>
        Copy
      </button>
      <span role="status">{said.about === node.text && said.words}</span>
    </div>
  );
}
