// What a game is called, and its tags.
import { byId, html, joined } from "./dom.js";
import { tagOf } from "./game.js";
import { problemText } from "./moves.js";

function titleOf(game) {
  if (game.named) {
    const names = game.seats.map((seat) => seat.name || seat.title);
    return names.join(names.length === 2 ? " – " : ", ");
  }
  return tagOf(game, "Event") || `${game.kind} ${game.index}`;
}

// "Sun Mar 06 2022 21:13:28 GMT+0000" and "1997.??.??" are cut to what a reader needs.
function dateOf(game) {
  const date = tagOf(game, "Date") || tagOf(game, "UTCDate");
  return date.replace(/ \d\d:\d\d:\d\d.*/, "").replaceAll(".??", "");
}

export function fillPicker(games) {
  const picker = byId("picker");
  for (const game of games) {
    const result = tagOf(game, "Result");
    const outcome = game.error ? "rejected" : result.length < 8 && result;
    picker.append(html("option", {}, `${game.index}. ${joined([titleOf(game), outcome])}`));
  }
  picker.hidden = games.length < 2;
}

export function drawHeading(game) {
  document.title = byId("title").textContent = titleOf(game);
  byId("subtitle").textContent = joined([
    game.named && tagOf(game, "Event"),
    game.variant,
    tagOf(game, "TimeControl"),
    dateOf(game),
  ]);
  byId("error").hidden = !game.error;
  byId("error").textContent = game.error ? `Rejected. ${problemText(game.error)}` : "";
  byId("tags").replaceChildren();
  for (const [name, value] of game.tags) {
    byId("tags").append(html("dt", {}, name), html("dd", {}, value));
  }
}
