// The analysis board: the viewer's parts, over games that the library judges in the page.
import { byId, field } from "../dom.js";
import { variationOf } from "../game.js";
import { addCommands, currentAddress, startViewer, view } from "../viewer.js";
import { markSeats, startBots, wakeBots } from "./bots.js";
import { startEditor } from "./editor.js";
import { canUndo, deleteFromHere, isEditable, promote, undo } from "./edits.js";
import { offerMoves, startMoving } from "./moving.js";
import { startNewGames } from "./new_game.js";
import { drawNotes, startNotes } from "./notes.js";
import { hint } from "./notices.js";
import { startOpening } from "./opening.js";
import { drawExcerpt, startSaving } from "./saving.js";
import { sceneOf } from "./scene.js";
import { ADDRESS_KEY, keep, recall } from "./storage.js";
import { cancelTurn, nextStep, refereeAt } from "./turn.js";
import { startTyping } from "./typing.js";
import { followOtherTabs, openItem, restoreWork, work } from "./work.js";

function shown() {
  keep(ADDRESS_KEY, currentAddress());
  hint();
  drawExcerpt();
  wakeBots();
  if (view.game.root) {
    markSeats();
    offerMoves();
    drawNotes();
    field("typed").disabled = !isEditable();
    byId("undo").ariaDisabled = String(!canUndo() && !nextStep());
    byId("promote").ariaDisabled = String(!isEditable() || !variationOf(view.ply));
    byId("delete").ariaDisabled = String(!isEditable() || !view.ply.parent);
    byId("bots").ariaDisabled = String(!isEditable());
  }
}

function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  }
}

await restoreWork();
// These come before the viewer's commands, so that Esc first puts down what is held.
startMoving();
startViewer(
  { entries: work.items, open: openItem, sceneAt: (ply) => sceneOf(refereeAt(ply)), shown },
  recall(ADDRESS_KEY) ?? { game: 1, ply: 0, line: [], turn: 0 },
);
addCommands([
  { button: "undo", key: "ctrl+z", always: true, run: () => (view.game.root && cancelTurn()) || undo() },
  { button: "promote", key: "u", run: promote },
  { button: "delete", key: "delete", run: deleteFromHere },
  { key: "backspace", run: deleteFromHere },
]);
startDialogs();
startTyping();
startNotes();
startBots();
startNewGames();
startEditor();
startOpening();
startSaving();
followOtherTabs();
