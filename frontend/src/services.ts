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
  focus({ control = "" }, root) {
    const controls = [...root.querySelectorAll<HTMLElement>("[data-control]")];
    controls.find((each) => `/${each.dataset.control}`.endsWith(`/${control}`))?.focus();
  },
};
