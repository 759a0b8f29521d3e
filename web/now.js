// The panel for the ply on show: the status, its comment, and where the game may go from it.
import { button, byId, field, html, joined, setText } from "./dom.js";
import { seatOf, siblingsOf, variationOf } from "./game.js";
import { glyphWords, movesNoPiece, moveText } from "./glyphs.js";
import { numberText, paragraphsOf } from "./moves.js";

/** @import { Game, Ply, Scene } from "./types.js" */

const MOST_CHOICES = 30;

/** @param {Ply} ply */
function evaluationText({ eval: centipawns, mate }) {
  if (mate !== undefined) {
    return `#${mate}`;
  }
  return centipawns !== undefined && (centipawns > 0 ? "+" : "") + (centipawns / 100).toFixed(2);
}

/** @param {Game} game @param {Ply} ply @param {(ply: Ply) => void} select */
function drawChoices(game, ply, select) {
  const forks = ply.children.length > 1 ? ply.children.slice(0, MOST_CHOICES) : [];
  const choices = forks.map((next) =>
    button({}, () => select(next), `${numberText(game, next)} ${moveText(next)}`));
  const variation = variationOf(ply);
  if (variation) {
    const leave = () => select(siblingsOf(variation)[0]);
    choices.push(button({ id: "leave", title: "Esc" }, leave, "Leave variation"));
  }
  if (byId("choices").contains(document.activeElement)) {
    byId("forward").focus();
  }
  byId("choices").replaceChildren(...choices);
}

/** @param {Game} game @param {Ply} ply @param {Scene} scene @param {(ply: Ply) => void} select */
export function drawNow(game, ply, scene, select) {
  setText("status", scene.status);
  const who = movesNoPiece(ply) ? ` ${seatOf(game, ply.player).title}` : "";
  const move = ply.parent && `${numberText(game, ply)}${who} ${moveText(ply)}`;
  setText("last", joined([move, glyphWords(ply), evaluationText(ply)]));
  const paragraphs = [...paragraphsOf(ply.before), ...paragraphsOf(ply.comment)];
  byId("remark").replaceChildren(...paragraphs.map((text) => html("p", {}, text)));
  byId("remark").scrollTop = 0;
  drawChoices(game, ply, select);
  field("fen").value = scene.fen;
  setText("copy", game.width === 8 ? "Copy FEN" : "Copy FEN4");
  byId("first").ariaDisabled = byId("back").ariaDisabled = String(!ply.parent);
  byId("end").ariaDisabled = byId("forward").ariaDisabled = String(ply.children.length === 0);
}

/** On a short screen, scrolls the heading away as far as the panel would cover the board. */
export function uncoverBoard() {
  const [stage, panel] = ["stage", "now"].map((id) => byId(id).getBoundingClientRect());
  const distance = Math.min(stage.bottom - panel.top + 4, stage.top - 4);
  if (panel.left < stage.right && distance > 0) {
    scrollBy(0, distance);
  }
}

/**
 * Copies a field's text, and says so on the button.
 * @param {string} fieldId
 * @param {string} buttonId
 */
export async function copyField(fieldId, buttonId) {
  try {
    await navigator.clipboard.writeText(field(fieldId).value);
    setText(buttonId, "Copied");
  } catch {
    field(fieldId).focus();
    field(fieldId).select();
    setText(buttonId, document.execCommand("copy") ? "Copied" : "Press Ctrl+C");
  }
}
