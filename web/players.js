// A card for each player: name, score, clock, what they hold, and how they stand.
import { pieceIcon } from "./board.js";
import { byId, html, joined } from "./dom.js";
import { lineFrom, pathTo, sideOf, tagOf } from "./game.js";

/** @import { Game, Ply, Scene, Seat } from "./types.js" */

/** @param {number} milliseconds */
function clockText(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * By player. The time control's allowance counts only in a game that records its clocks.
 * @param {Game} game
 * @param {Ply} end
 */
function clocksAt(game, end) {
  const path = pathTo(end);
  const isTimed = lineFrom(path[0]).some((ply) => ply.clock !== undefined);
  const clocks = Array(4).fill(isTimed ? game.clock : undefined);
  for (const { player, clock } of path.slice(1)) {
    clocks[player] = clock ?? clocks[player];
  }
  return clocks;
}

/**
 * In Three-check, a player's lives are the checks that the other has yet to give.
 * @param {Game} game @param {number[]} lives @param {number} player
 */
function livesText(game, lives, player) {
  if (game.width === 8) {
    const left = lives[1 - player];
    return `${left} ${left === 1 ? "check" : "checks"} to give`;
  }
  return `${lives[player]} ${lives[player] === 1 ? "life" : "lives"}`;
}

/**
 * A piece or a spell in hand. The analysis board enables those that can be played.
 * @param {string} name As its moves begin.
 * @param {(Node | string)[]} content
 */
function heldButton(name, ...content) {
  return html("button", { "data-hold": `${name}@`, "disabled": "" }, ...content);
}

/**
 * Each kind of piece once, with its number if there are several.
 * @param {string} army @param {string} letters
 */
function pocket(army, letters) {
  const kinds = (letters.match(/(.)\1*/gu) ?? []).map((run) =>
    heldButton(run[0], pieceIcon(army, run[0]), run.length > 1 ? html("b", {}, run.length) : ""));
  const label = `Pocket: ${[...letters].join(" ") || "empty"}`;
  return html("span", { class: "pocket", role: "group", "aria-label": label }, ...kinds);
}

/** @param {number[]} reserves */
function reservesLine([toSpend, ...spells]) {
  const casts = ["freeze", "jump"].map((name, index) => {
    const [left, lock] = spells.slice(2 * index);
    const text = `${left} ${name}${left > 1 ? "s" : ""}${lock ? ` (wait ${lock})` : ""}`;
    return left > 0 ? heldButton(name, text) : "";
  });
  const parts = [toSpend >= 0 ? html("span", {}, `${toSpend} to spend`) : "", ...casts];
  return html("span", { class: "reserves" }, ...parts);
}

/** @param {Game} game @param {Seat} seat @param {Scene} scene @param {number | undefined} clock */
function playerCard(game, seat, scene, clock) {
  const { player, army, title } = seat;
  const fate = scene.fates?.[player] ?? "active";
  const out = fate !== "active";
  const won = scene.winners?.includes(player);
  const checked = !out && scene.checked?.includes(player);
  const name = seat.name || title;
  const standing = joined([
    won && "winner",
    out && fate,
    checked && "in check",
    !out && scene.lives && livesText(game, scene.lives, player),
  ]);
  const note = standing || joined([name !== title && title, tagOf(game, `${title}Elo`)]);
  const card = html(
    "li",
    { class: "player", "data-army": army },
    pieceIcon(army, "K", army),
    html("bdi", { class: "name", title: name }, name),
    html("span", { class: "note" }, note),
    game.scored ? html("span", { class: "points" }, scene.points?.[player] ?? 0) : "",
    clock === undefined ? "" : html("span", { class: "clock" }, clockText(clock)),
  );
  if (scene.pockets || scene.reserves) {
    card.append(html(
      "span",
      { class: "held" },
      scene.pockets ? pocket(army, scene.pockets[player]) : "",
      scene.reserves ? reservesLine(scene.reserves[player]) : "",
    ));
  }
  card.classList.toggle("out", out && !won);
  card.classList.toggle("checked", Boolean(checked));
  card.ariaCurrent = scene.turn === player ? "true" : null;
  return card;
}

/** @param {Game} game @param {Ply} ply @param {Scene} scene @param {number} quarterTurns */
export function drawPlayers(game, ply, scene, quarterTurns) {
  const clocks = clocksAt(game, ply);
  const cards = game.seats.map((seat) => {
    const card = playerCard(game, seat, scene, clocks[seat.player]);
    card.dataset.side = String((sideOf(game, seat.player) - quarterTurns + 4) % 4);
    return card;
  });
  byId("stage").classList.toggle("pair", cards.length === 2);
  byId("players").classList.toggle("unscored", !game.scored);
  byId("players").replaceChildren(...cards);
}
