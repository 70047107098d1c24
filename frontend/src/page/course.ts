/** Keeps a student's progress in the browser, and draws the ticks. Python works out both. */
import type { ToPython } from "./messages";

interface Standing {
  done: string[];
  solved: Record<string, number>;
  carryOn: string | null;
  drill: string;
}

const KEYS = { progress: "voidnb:progress", standing: "voidnb:standing" };
const NOT_KEPT = "This browser is not keeping your progress, so it will be lost when you leave this page.";
const SURE = "This clears your ticks, your answers and the drill's score. Start again?";

const part = (id: string) => document.getElementById(id);
let isKept = true;

function kept(what: keyof typeof KEYS): string {
  try {
    return localStorage.getItem(KEYS[what]) ?? "";
  } catch {
    return "";
  }
}

function draw(text: string): void {
  const rows = [...document.querySelectorAll<HTMLAnchorElement>("[data-lesson]")];
  if (!text || !rows.length) return;
  const { done, solved, carryOn, drill }: Standing = JSON.parse(text);
  for (const row of rows) {
    const { lesson = "", exercises } = row.dataset;
    const isDone = done.includes(lesson);
    const some = solved[lesson] && !isDone ? `${solved[lesson]} of ${exercises}` : "";
    row.querySelector(".tick")?.replaceChildren(isDone ? "✓" : "");
    row.querySelector("small")?.replaceChildren(some);
  }
  part("done")?.replaceChildren(isKept ? `${done.length} of ${rows.length} done` : "not being kept");
  part("drill")?.replaceChildren(isKept ? drill : NOT_KEPT);
  const next = rows.find((row) => row.dataset.lesson === carryOn);
  const textContent = `Carry on: ${next?.querySelector(".name")?.textContent}`;
  Object.assign(part("carry-on") ?? {}, { hidden: !next, href: next?.href ?? "", textContent });
}

export function keep(what: keyof typeof KEYS, text: string): void {
  try {
    localStorage.setItem(KEYS[what], text);
  } catch {
    isKept = false;
  }
  if (what === "standing") draw(text);
}

/** Call now, and whenever another tab, or a page since left by Back, may have changed what is kept. */
function follow(what: keyof typeof KEYS, use: (text: string) => void): void {
  addEventListener("storage", ({ key }) => (key === null || key === KEYS[what]) && use(kept(what)));
  addEventListener("pageshow", ({ persisted }) => persisted && use(kept(what)));
  use(kept(what));
}

function startAgain(): void {
  if (!confirm(SURE)) return;
  keep("progress", "");
  keep("standing", "");
  location.reload();
}

export function showTicks(): void {
  follow("standing", draw);
  // The list is longer than a phone, so it opens at this lesson.
  document.querySelector(".bar details")?.addEventListener("toggle", () => {
    const here = document.querySelector<HTMLElement>(".bar [aria-current]");
    here?.offsetParent?.scrollTo(0, here.offsetTop - 120);
  });
  Object.assign(part("start-again") ?? {}, { hidden: false, onclick: startAgain });
}

export function study(send: (message: ToPython) => void, lesson?: string): void {
  follow("progress", (text) => send({ kind: "progress", text }));
  if (!lesson) return;
  send({ kind: "visit", text: lesson });
  const reader = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    reader.disconnect();
    send({ kind: "finish", text: lesson });
  });
  reader.observe([...document.querySelectorAll(".words")].at(-1) as Element);
}
