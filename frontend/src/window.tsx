import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Message, ScreenEvent, WindowNode } from "./nodes";
import { OutboxContext } from "./outbox";
import type { mount } from "./screen";

type Popup = Window & { connect?: (mounter: typeof mount) => void };

/** A blank window that runs its own copy of this script. It is given pictures, and no address or kernel. */
export function SecondWindow({ node }: { node: WindowNode }) {
  const outbox = useContext(OutboxContext);
  const [isBlocked, setBlocked] = useState(false);
  const shown = useRef<{ popup?: Popup | null; show?: (message: Message) => void; node: WindowNode }>({
    node,
  });
  const state = shown.current;
  state.node = node;
  const message = (): Message => ({ tree: { kind: "box", classes: "", children: state.node.children } });

  function forward({ control, value, ticket, passive }: ScreenEvent) {
    if (control && passive) outbox.post({ ...node, id: control }, value, { passive, replaces: true });
    setTimeout(() => state.show?.({ ...message(), ticket }));
  }

  function open() {
    if (state.popup && !state.popup.closed) return state.popup.focus();
    const popup: Popup | null = window.open("", "_blank", "popup,width=1100,height=720");
    state.popup = popup;
    setBlocked(!popup);
    if (!popup) return;
    const page = popup.document;
    page.write("<!doctype html><html lang=en><title>voidnb</title><body style='margin:0'>");
    page.close();
    page.body.dataset.jpThemeLight = "false";
    popup.connect = (mountThere) => {
      state.show = mountThere(page.body, forward).receive;
    };
    const textContent = `import { mount } from ${JSON.stringify(import.meta.url)}; connect(mount);`;
    page.head.append(Object.assign(page.createElement("script"), { type: "module", textContent }));
    popup.addEventListener("pagehide", () => {
      state.show = undefined;
      outbox.post(state.node, false, { passive: true });
    });
    outbox.post(node, true);
  }

  useEffect(() => state.show?.(message()));
  // A picture that no longer follows the battle would mislead.
  useEffect(() => {
    const shut = () => state.popup?.close();
    addEventListener("pagehide", shut);
    return () => {
      removeEventListener("pagehide", shut);
      shut();
    };
  }, [state]);

  return (
    <button type="button" class="vn-button vn-primary" onClick={open}>
      {isBlocked ? "Allow pop-ups for this page, then try again" : node.label}
    </button>
  );
}
