// Moving on the board: what is held, where it may go, and the choice of a piece.
import { players } from "fourfold";
import { circleOn, paintedSquare, pieceIcon } from "../board.js";
import { button, byId, html } from "../dom.js";
import { seatOf } from "../game.js";
import { addCommands, view } from "../viewer.js";
import { watchGestures } from "./gestures.js";
import { dialog, hint } from "./notices.js";
import { squareNumber } from "./scene.js";
import { cancelTurn, legalSteps, nextStep, play, refereeAt } from "./turn.js";

/** @import { Step } from "./types.js" */

const STRONGEST_FIRST = "QRBN";

/** @type {Step[]} */
let steps = [];
/** A square, or the start of a drop or a spell, as in "N@"; or nothing. */
let held = "";

/** @param {string} name */
function canHold(name) {
  return name !== "" && steps.some(({ from }) => from === name);
}

/** When a duck is due and there is just one, it is in hand already. */
function heldByItself() {
  const sources = new Set(steps.map(({ from }) => from));
  return nextStep() === "duck" && sources.size === 1 ? steps[0].from : "";
}

/** @param {string} name */
export function hold(name) {
  held = canHold(name) ? name : heldByItself();
  const placeOf = (/** @type {string} */ square) => view.layout.places.get(squareNumber(square));
  const targets = new Set(steps.filter(({ from }) => held && from === held).map(({ to }) => to));
  const marks = [...targets].flatMap((square) => {
    const place = placeOf(square);
    const isTaken = refereeAt().pieceAt(square) !== null;
    const mark = place && (isTaken ? circleOn(place, 45, "target taken") : circleOn(place, 15, "target"));
    mark?.setAttribute("data-target", square);
    return mark ?? [];
  });
  const origin = placeOf(held);
  const hints = byId("board").querySelector(".hints");
  hints?.replaceChildren(origin ? paintedSquare(origin, "origin") : "", ...marks);
  for (const holder of byId("players").querySelectorAll("[aria-current] [data-hold]")) {
    const what = holder.getAttribute("data-hold") ?? "";
    holder.toggleAttribute("disabled", !canHold(what));
    holder.ariaPressed = String(what === held);
  }
}

/**
 * Asks which of the moves between two squares is meant: a promotion, or a piece for the gate.
 * @param {Step[]} choices
 */
function choose(choices) {
  const game = refereeAt();
  const { army } = seatOf(view.game, players[game.width].indexOf(game.turn));
  const options = choices.map(({ text }) => {
    const notation = game.toNotation(text);
    const letter = /(?:=|&@.)(.)/u.exec(notation)?.[1] ?? "";
    return { text, notation, letter, rank: `${STRONGEST_FIRST}${letter}`.indexOf(letter) };
  }).sort((a, b) => a.rank - b.rank);
  byId("options").replaceChildren(...options.map(({ text, notation, letter }) => {
    const pick = () => {
      dialog("choice").close();
      play(text);
    };
    const picture = letter ? pieceIcon(army, letter) : html("span", { class: "none" }, "No piece");
    return button({}, pick, picture, notation);
  }));
  dialog("choice").showModal();
}

/** @param {string} from @param {string} to @param {boolean} slides */
function move(from, to, slides) {
  const choices = steps.filter((step) => step.from === from && step.to === to);
  hold("");
  if (choices.length > 1) {
    choose(choices);
  } else if (to) {
    // The library also takes a king onto its rook as castling, and otherwise says why not.
    play(choices[0]?.text ?? from + to, { slides });
  }
}

/** @param {string} name */
function tap(name) {
  hint();
  const isTarget = steps.some(({ from, to }) => held && from === held && to === name);
  if (isTarget) {
    move(held, name, true);
  } else {
    hold(name === held ? "" : name);
  }
}

/** Call it after each drawing of the board. */
export function offerMoves() {
  steps = legalSteps();
  hold("");
  byId("pass").hidden = !steps.some(({ from }) => !from);
  byId("cancel").hidden = !nextStep();
  byId("turn-buttons").hidden = byId("pass").hidden && byId("cancel").hidden;
  byId("board").classList.toggle("playable", steps.length > 0);
}

function letGo() {
  const wasHeld = held !== heldByItself();
  hold("");
  return wasHeld || cancelTurn();
}

export function startMoving() {
  watchGestures(byId("stage"), byId("board"), {
    layout: () => view.layout,
    canDrag: canHold,
    lift: hold,
    drop: (from, to) => move(from, to, false),
    tap,
  });
  addCommands([
    { key: "escape", run: letGo },
    { button: "cancel", run: cancelTurn },
    { button: "pass", run: () => play("P") },
  ]);
}
