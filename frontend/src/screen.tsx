/** Draws a screen from its description. A host gives it a place, and carries its messages. */
import { render } from "preact";
import type { BoxNode, Message, Progress, ScreenEvent } from "./nodes";
import { Outbox, OutboxContext } from "./outbox";
import { services } from "./services";
import { addStyles } from "./styles";
import { draw, find } from "./tree";

export { mountFigure } from "./figure";

export function mount(place: HTMLElement, send: (event: ScreenEvent) => void) {
  addStyles();
  const root = place.appendChild(
    Object.assign(document.createElement("div"), { className: "vn vn-ui", tabIndex: -1 }),
  );
  let tree: BoxNode | null = null;
  let progress: Progress | undefined;
  let trouble = "";
  const outbox = new Outbox((event) => {
    root.ariaBusy = "true";
    send(event);
  });

  function paint() {
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    render(
      <OutboxContext value={outbox}>
        {trouble ? (
          <div class="vn-trouble" role="alert">
            {trouble}
          </div>
        ) : null}
        {draw(tree)}
        {progress ? (
          <div class="vn-progress" role="status">
            <progress value={progress.done ?? undefined} aria-label={progress.words} /> {progress.words}
          </div>
        ) : null}
      </OutboxContext>,
      root,
    );
    // The keyboard stays in the screen when its control moves or goes.
    if (focused && focused !== document.activeElement) {
      const same = `[data-control="${CSS.escape((focused as HTMLElement).dataset.control ?? "")}"]`;
      const heir = focused.isConnected ? focused : root.querySelector(same);
      ((heir ?? root) as HTMLElement).focus({ preventScroll: true });
    }
  }

  root.addEventListener("keydown", (event) => {
    // A notebook would take plain keys for its own: the arrows move between cells, and D, D deletes one.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    const keys = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.key}`;
    const buttons = [...root.querySelectorAll<HTMLElement>("[data-shortcut]")];
    const button = buttons.findLast((each) => each.dataset.shortcut === keys);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  });
  outbox.restart();

  return {
    receive(message: Message): void {
      progress = message.progress;
      const before = tree;
      tree = message.tree ?? tree;
      const isOurs = outbox.answered(
        message.ticket,
        (id) => find(before, id)?.stamp,
        (id) => find(tree, id)?.stamp,
      );
      root.ariaBusy = String(!outbox.isIdle);
      paint();
      for (const request of isOurs ? (message.requests ?? []) : []) services[request.kind]?.(request, root);
    },
    /** Say that the screen is dead, and how to get it back. */
    disconnected(words: string): void {
      [trouble, progress] = [words, undefined];
      root.classList.add("vn-dead");
      paint();
    },
    reconnected(): void {
      trouble = "";
      root.classList.remove("vn-dead");
      outbox.restart();
    },
    close(): void {
      render(null, root);
      root.remove();
    },
  };
}
