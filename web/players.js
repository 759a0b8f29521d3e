// A card for each player: name, score, clock, and how they stand.
import { pieceShape } from "./board.js";
import { byId, html, joined, svg } from "./dom.js";
import { tagOf } from "./game.js";

function clockText(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

// In Three-check, a player's lives are the checks that the other has yet to give.
function livesText(game, lives, player) {
  if (game.width === 8) {
    const left = lives[1 - player];
    return `${left} ${left === 1 ? "check" : "checks"} to give`;
  }
  return `${lives[player]} ${lives[player] === 1 ? "life" : "lives"}`;
}

// Each kind of piece once, with its number if there are several.
function pocket(army, letters) {
  const kinds = (letters.match(/(.)\1*/gu) ?? []).flatMap((run) => [
    svg("svg", { viewBox: "0 0 100 100" }, pieceShape(army, run[0])),
    run.length > 1 ? String(run.length) : "",
  ]);
  const label = `Pocket: ${[...letters].join(" ") || "empty"}`;
  return html("span", { class: "pocket", role: "img", "aria-label": label }, ...kinds);
}

function reservesText([toSpend, freezes, freezeLock, jumps, jumpLock]) {
  const casts = (name, left, lock) =>
    left > 0 && `${left} ${name}${left > 1 ? "s" : ""}${lock ? ` (wait ${lock})` : ""}`;
  return joined([
    toSpend >= 0 && `${toSpend} to spend`,
    casts("freeze", freezes, freezeLock),
    casts("jump", jumps, jumpLock),
  ]);
}

function playerCard(game, seat, ply, quarterTurns) {
  const { player, army, title } = seat;
  const fate = ply.fates?.[player] ?? "active";
  const out = fate !== "active";
  const won = ply.rare.winners?.includes(player);
  const checked = !out && ply.rare.checked?.includes(player);
  const name = seat.name || title;
  const standing = joined([
    won && "winner",
    out && fate,
    checked && "in check",
    !out && ply.lives && livesText(game, ply.lives, player),
  ]);
  const note = standing || joined([name !== title && title, tagOf(game, `${title}Elo`)]);
  const card = html(
    "li",
    { class: "player", "data-army": army, "data-side": (player - quarterTurns + 4) % 4 },
    svg("svg", { viewBox: "0 0 100 100", role: "img", "aria-label": army }, pieceShape(army, "K")),
    html("bdi", { class: "name", title: name }, name),
    html("span", { class: "note", title: note }, note),
  );
  if (game.scored) {
    card.append(html("span", { class: "points" }, ply.points[player]));
  }
  if (player in ply.clocks) {
    card.append(html("span", { class: "clock" }, clockText(ply.clocks[player])));
  }
  if (ply.pockets) {
    card.append(pocket(army, ply.pockets[player]));
  }
  if (ply.reserves) {
    card.append(html("span", { class: "reserves" }, reservesText(ply.reserves[player])));
  }
  card.classList.toggle("out", out && !won);
  card.classList.toggle("checked", Boolean(checked));
  card.ariaCurrent = ply.rare.turn === player ? "true" : null;
  return card;
}

export function drawPlayers(game, ply, quarterTurns) {
  const cards = game.seats.map((seat) => playerCard(game, seat, ply, quarterTurns));
  byId("players").classList.toggle("unscored", !game.scored);
  byId("players").replaceChildren(...cards);
}
