// Seats that the computer plays.
import { bots, players } from "fourfold";
import { byId, html, joined } from "../dom.js";
import { sideOf } from "../game.js";
import { addCommands, show, view } from "../viewer.js";
import { isEditable } from "./edits.js";
import { attempt, dialog } from "./notices.js";
import { legalSteps, nextStep, play, refereeAt } from "./turn.js";
import { currentItem, keepWork } from "./work.js";

const PAUSE_MILLISECONDS = 350;
const USUAL_BOT = "comfuter";
/** @type {Record<string, string>} */
const MANNERS = {
  rando: "moves at random", muncher: "likes captures", checker: "likes checks",
  pusher: "likes pawn moves", comfuter: "looks ahead", patzer: "plays the worst move",
  ranter: "half random",
};

let timer = 0;

/** Whether the user is at something that a move would disturb. */
function isBusy() {
  return document.hidden
    || document.activeElement === byId("comment") || document.querySelector("dialog[open]") !== null;
}

/** The type of bot that is to move. With any bot at the table, a seat that has left is one too. */
function botToMove() {
  const game = refereeAt();
  const seats = currentItem().bots ?? [];
  const player = players[game.width].indexOf(game.turn);
  const hasLeft = (game.players?.[player] ?? "active") !== "active";
  return seats[player] || (hasLeft && seats.some(Boolean) ? "rando" : "");
}

/** Call it after each drawing. */
export function markSeats() {
  const seats = currentItem().bots ?? [];
  byId("bots").classList.toggle("on", seats.some(Boolean));
  for (const { player, army } of view.game.seats.filter(({ player }) => seats[player])) {
    const note = byId("players").querySelector(`[data-army=${army}] .note`);
    note?.replaceChildren(joined([note.textContent, seats[player]]));
  }
}

/** Bots move only at a line's end, so the past can be looked at. */
export function wakeBots() {
  clearTimeout(timer);
  const isAtEnd = view.game.root && (view.ply.children.length === 0 || nextStep());
  const bot = isAtEnd && legalSteps().length > 0 && botToMove();
  if (bot) {
    timer = setTimeout(() => {
      const step = () => play(refereeAt().chooseMove(bot), { byUser: false });
      return isBusy() ? wakeBots() : attempt(step);
    }, PAUSE_MILLISECONDS);
  }
}

/** It offers the seat at the bottom to the user, and the others to bots. */
export function askForBots() {
  if (!isEditable()) {
    return;
  }
  const { game, quarterTurns } = view;
  const chosen = currentItem().bots?.some(Boolean) ? currentItem().bots : null;
  byId("seats").replaceChildren(...game.seats.map(({ player, title }) => {
    const wanted = chosen?.[player] ?? (sideOf(game, player) === quarterTurns ? "" : USUAL_BOT);
    const options = ["", ...bots].map((type) => {
      const text = type ? [type, MANNERS[type]].filter(Boolean).join(": ") : "You";
      return html("option", { value: type, ...type === wanted && { selected: "" } }, text);
    });
    return html("label", {}, title, html("select", { name: player }, ...options));
  }));
  dialog("bots-dialog").showModal();
}

/** @param {SubmitEvent} event */
function seatBots({ target, submitter }) {
  const form = new FormData(/** @type {HTMLFormElement} */ (target));
  const seats = [0, 1, 2, 3].map((player) => String(form.get(String(player)) ?? ""));
  currentItem().bots = submitter?.id === "no-bots" ? undefined : seats;
  keepWork();
  const own = view.game.seats.filter(({ player }) => !currentItem().bots?.[player]);
  if (own.length === 1) {
    view.quarterTurns = sideOf(view.game, own[0].player);
  }
  show(view.ply);
}

export function startBots() {
  byId("bots-form").addEventListener("submit", seatBots);
  addCommands([{ button: "bots", key: "b", run: askForBots }]);
}
