// Moving by keyboard.
import { byId, field } from "../dom.js";
import { addCommands } from "../viewer.js";
import { hold } from "./moving.js";
import { hint } from "./notices.js";
import { legalSteps, play, refereeAt } from "./turn.js";

const MOST_SUGGESTIONS = 12;

/** Lists the legal moves that begin as typed, and shows their targets if one piece makes them. */
function suggest() {
  const typed = field("typed").value.trim().toLowerCase();
  const game = refereeAt();
  const fits = (/** @type {string} */ form) => form.toLowerCase().startsWith(typed);
  const fitting = (typed ? legalSteps() : [])
    .map((step) => ({ ...step, notation: game.toNotation(step.text) }))
    .filter(({ text, notation }) => fits(text) || fits(notation));
  const names = fitting.slice(0, MOST_SUGGESTIONS).map(({ notation }) => notation);
  hint(names.join("\u2002") + (fitting.length > names.length ? "\u2002…" : ""));
  hold(fitting.every(({ from }) => from === fitting[0].from) ? fitting[0]?.from ?? "" : "");
}

export function startTyping() {
  const input = field("typed");
  input.addEventListener("input", suggest);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      input.value = "";
      suggest();
      byId("board").focus({ preventScroll: true });
    }
  });
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim() && play(input.value)) {
      input.value = "";
    } else {
      input.select();
    }
  });
  addCommands([{ key: "m", run: () => input.focus() }]);
}
