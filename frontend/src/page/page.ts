/** The web page's host. It starts the worker, and puts each live screen in place of its saved picture. */
import layout from "../styles/layout.css";
import { keep, showTicks, study } from "./course";
import { type FromWorker, type Parts, type Plan, type ToPython, unpacked } from "./messages";
import { showFailure, showProgress, showReady } from "./status";

type FrontEnd = typeof import("../screen");

const USUAL_BYTES = 17e6; // of Pyodide and its packages, once unpacked
const NOT_LOADED =
  "Python could not be loaded, so the dice and controls will not work. You can still read this page. " +
  "Check your connection, or use an up-to-date browser.";
const NOT_SERVED =
  "This site's dice and controls work only from a web address, and not from a folder. You can still read it.";
const STOPPED = "Python has stopped, so the controls no longer answer. Reload this page to carry on.";

const whole = (address: string) => new URL(address, location.href).href;

async function loadFrontEnd(address: string): Promise<FrontEnd> {
  const script = await unpacked(await fetch(address), "text/javascript").blob();
  return import(URL.createObjectURL(script));
}

function start(parts: Parts, plan: Plan): void {
  const worker = new Worker(parts.worker, { type: "module" });
  const send = (message: ToPython) => worker.postMessage(message);
  const frontEnd = loadFrontEnd(parts.frontEnd);
  const screens = new Map<string, ReturnType<FrontEnd["mount"]>>();
  const waking = new Map<string, HTMLElement>();
  const cells = Object.entries(plan.cells ?? {});
  let ran = 0;
  let hasStarted = false;

  function fail(detail: unknown) {
    showFailure(hasStarted ? STOPPED : NOT_LOADED, String(detail));
    for (const screen of screens.values()) screen.disconnected(STOPPED);
  }

  // One at a time, so that a click on a screen that is already live waits for no more than one cell.
  function runNextCell() {
    const [place, text] = cells[ran] ?? [];
    if (place) send({ kind: "cell", place, text });
  }

  function hear({ kind, place, text }: FromWorker, { mount }: FrontEnd) {
    if (kind === "show") {
      const holder = Object.assign(document.createElement("div"), { className: "waking" });
      document.getElementById(place)?.append(holder);
      waking.set(place, holder);
      screens.set(
        place,
        mount(holder, (event) => send({ kind: "event", place, event })),
      );
    } else if (kind === "screen") {
      // The saved output stays until there is something to put in its place.
      const holder = waking.get(place);
      while (holder?.previousSibling) holder.previousSibling.remove();
      holder?.classList.remove("waking");
      if (holder && place === "battle") scrollTo(0, 0); // where an earlier game is offered back
      waking.delete(place);
      screens.get(place)?.receive(JSON.parse(text));
    } else if (kind === "ran") {
      showProgress("Bringing the page to life…", ++ran / cells.length);
      runNextCell();
    } else if (kind === "progress" || kind === "standing") keep(kind, text);
    if (ran === cells.length && !waking.size && !document.body.dataset.voidnb) {
      showReady();
      if (document.querySelector(".vn-bridge")) setTimeout(send, 300, { kind: "idle" });
    }
  }

  frontEnd.catch(fail);
  worker.onerror = (event) => fail(event.message);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.kind === "failed") fail(data.text);
    else if (data.kind === "fetched") showProgress("Starting Python…", Number(data.text) / USUAL_BYTES);
    else if (data.kind === "started") {
      hasStarted = true;
      showProgress("Bringing the page to life…");
    } else frontEnd.then((loaded) => hear(data, loaded)).catch(fail);
  };
  showProgress("Starting Python…");
  worker.postMessage({ ...parts, runtime: whole(parts.runtime), library: whole(parts.library) });

  if (plan.scenario) send({ kind: "scenario", place: "battle", text: plan.scenario });
  else if (plan.link) {
    const text = new URLSearchParams(location.hash.slice(1)).get("battle") ?? "";
    send({ kind: "link", place: "battle", text });
    addEventListener("hashchange", () => location.reload());
  } else {
    study(send, plan.lesson);
    runNextCell();
  }
}

// For the terms' definitions, which need no Python.
document.head.append(Object.assign(document.createElement("style"), { textContent: layout }));
const setup: { parts: Parts | null; plan: Plan } = JSON.parse(
  document.getElementById("setup")?.textContent ?? "",
);
if (setup.parts && location.protocol === "file:" && !setup.parts.worker.startsWith("data:")) {
  showFailure(NOT_SERVED);
} else if (setup.parts) {
  try {
    start(setup.parts, setup.plan);
  } catch (error) {
    showFailure(NOT_LOADED, String(error));
  }
}
showTicks();
// A saved map is wider than a phone, and its ships are in the middle.
addEventListener("load", () => {
  for (const map of document.querySelectorAll(".output:not(.still) > .picture")) {
    map.scrollLeft = (map.scrollWidth - map.clientWidth) / 2;
  }
});
