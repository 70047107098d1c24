import cards from "../../../voidnb/plots/cards/cards.css";
import theme from "../theme.css";
import bridge from "./bridge.css";
import controls from "./controls.css";
import counters from "./counters.css";
import course from "./course.css";
import editors from "./editors.css";
import files from "./files.css";
import invite from "./invite.css";
import layout from "./layout.css";
import mapArea from "./map-area.css";
import orders from "./orders.css";
import pages from "./pages.css";
import roster from "./roster.css";
import seats from "./seats.css";
import turns from "./turns.css";

const SHEETS = [
  cards,
  theme,
  layout,
  controls,
  orders,
  turns,
  mapArea,
  bridge,
  counters,
  course,
  files,
  roster,
  pages,
  editors,
  seats,
  invite,
];

const style = Object.assign(document.createElement("style"), { textContent: SHEETS.join("") });

export function addStyles(): void {
  if (!style.isConnected) document.head.append(style);
}
