/** The line at the foot of a page that says how far Python has got, or why it has stopped. */
const line = document.getElementById("status") as HTMLElement;
let hasFailed = false;

export function showProgress(words: string, done?: number): void {
  if (hasFailed) return;
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: words });
  if (done !== undefined) bar.value = done;
  if (line.textContent === words) line.lastChild?.replaceWith(bar);
  else line.replaceChildren(words, bar);
  line.hidden = false;
}

export function showReady(): void {
  if (hasFailed) return;
  line.hidden = true;
  document.body.dataset.voidnb = "ready";
}

export function showFailure(words: string, detail = ""): void {
  if (hasFailed) return;
  hasFailed = true;
  const again = Object.assign(document.createElement("button"), { textContent: "Try again" });
  again.onclick = () => location.reload();
  line.replaceChildren(words, again);
  Object.assign(line, { className: "failed", role: "alert", hidden: false, title: detail });
  document.body.dataset.voidnb = "failed";
}
