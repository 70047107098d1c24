/** What a screen can ask of the browser, in answer to an event. */
import type { Request } from "./nodes";

export function saveFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const services: Record<string, (request: Request, root: HTMLElement) => void> = {
  download({ name = "", data = "" }) {
    saveFile(
      name,
      Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)),
    );
  },
  // A frame of its own gives the page alone, without the screen round it.
  print({ data = "" }) {
    document.querySelector("iframe.vn-printing")?.remove();
    const frame = Object.assign(document.createElement("iframe"), { className: "vn-printing", hidden: true });
    frame.sandbox.add("allow-same-origin", "allow-modals");
    frame.srcdoc = data;
    frame.onload = () => frame.contentWindow?.print();
    document.body.append(frame);
  },
  copy({ control = "" }, root) {
    root.querySelector<HTMLElement>(`[data-copies="${control}"]`)?.click();
  },
  focus({ control = "" }, root) {
    const controls = [...root.querySelectorAll<HTMLElement>("[data-control]")];
    controls.find((each) => `/${each.dataset.control}`.endsWith(`/${control}`))?.focus();
  },
};
