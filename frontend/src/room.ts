/** The host for a seat: one websocket, which comes back by itself after sleep or a lost signal. */
import { mount } from "./screen.js";

const SILENCE = 12_000; // ms; the server speaks at least every five seconds
const LONGEST_WAIT = 4000; // ms between tries
const OFFLINE = "You are offline. Your seat is kept, and this page will come back by itself.";
const ENDED = 4000;
const REPLACED = 4002;
const MOVED = 4004;
/** By the closing codes in voidnb/hosts/room/sessions.py. */
const REASONS: Record<number, string> = {
  [ENDED]: "The GM has ended the invitation. This page will come back if it is opened again.",
  4001: "This link opens no seat. Ask the GM for a new one.",
  4003: "This seat is full. Close it on another device, or ask the GM to free it.",
  [MOVED]: "One moment…",
};

const newDevice = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
let device = history.state?.device ?? newDevice(); // a reload keeps it
let socket: WebSocket | undefined;
let isSeated = false;
let [tries, heardAt, retry] = [0, 0, 0];
let reason = "";
let wasMoment = false;

const screen = mount(document.body, (event) => isSeated && socket?.send(JSON.stringify(event)));

function hangUp(words: string): void {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  [socket, isSeated, reason] = [undefined, false, words];
  screen.disconnected(words);
}

function connect(): void {
  clearTimeout(retry);
  hangUp(reason || "Taking your seat…");
  history.replaceState({ device }, "");
  const opened = new WebSocket(`${location.origin.replace("http", "ws")}/seat`);
  [socket, heardAt] = [opened, Date.now()];
  opened.onopen = () => {
    opened.send(JSON.stringify({ token: location.hash.slice(1), device }));
    isSeated = true;
    screen.reconnected();
  };
  opened.onmessage = ({ data }) => {
    [tries, heardAt, reason] = [0, Date.now(), ""];
    if (data === "{}") return;
    screen.receive(JSON.parse(data));
    announce();
  };
  opened.onclose = ({ code }) => {
    if (code === REPLACED) device = newDevice(); // a copy of this tab has its place
    lost(REASONS[code] ?? (reason === REASONS[ENDED] ? reason : OFFLINE), code !== 4001);
  };
}

function lost(words: string, triesAgain = true): void {
  hangUp(words);
  if (triesAgain) retry = window.setTimeout(connect, Math.min(LONGEST_WAIT, 250 * 2 ** tries++));
}

/** A phone on the table buzzes when its player's moment comes. */
function announce(): void {
  const call = document.querySelector(".vn-heading-bar .vn-title")?.textContent ?? "voidnb";
  if (document.title !== call) document.title = call;
  const isMoment = !!document.querySelector(".vn-moment");
  if (isMoment && !wasMoment && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  wasMoment = isMoment;
}

function checkPulse(): void {
  if (socket && Date.now() - heardAt > SILENCE) lost(OFFLINE);
}

setInterval(checkPulse, 1000);
document.addEventListener("visibilitychange", checkPulse);
addEventListener("offline", () => socket && lost(OFFLINE));
addEventListener("online", () => socket || connect());
addEventListener("hashchange", () => location.reload());
connect();
