// The dialog that starts a game.
import { Game, setups } from "fourfold";
import { byId, field, html, setText } from "../dom.js";
import { addCommands } from "../viewer.js";
import { askForBots } from "./bots.js";
import { editPosition } from "./editor.js";
import { attempt, dialog } from "./notices.js";
import { PRESETS } from "./presets.js";
import { addGame } from "./work.js";

function chosenPreset() {
  const all = Object.values(PRESETS).flat();
  return all.find(({ title }) => title === field("preset").value) ?? all[0];
}

function fillFromPreset() {
  const { start, rules } = chosenPreset();
  field("start").value = start();
  field("rules").value = rules ?? "";
  byId("rules-label").hidden = rules === null;
  setText("new-problem", "");
}

/** @param {SubmitEvent} event */
function begin(event) {
  event.preventDefault();
  const { variant, rules, tags } = chosenPreset();
  attempt(() => {
    const options = { variant, tags, rules: rules === null ? null : field("rules").value };
    const game = new Game(field("start").value, options);
    dialog("new-dialog").close();
    if (event.submitter?.id === "new-setup") {
      editPosition(game);
      return;
    }
    addGame(game.save());
    if (event.submitter?.id === "new-bots") {
      askForBots();
    }
  }, (reason) => setText("new-problem", reason));
}

function askForGame() {
  fillFromPreset();
  dialog("new-dialog").showModal();
}

export function startNewGames() {
  for (const [label, presets] of Object.entries(PRESETS)) {
    const options = presets.map(({ title }) => html("option", {}, title));
    byId("preset").append(html("optgroup", { label }, ...options));
  }
  byId("starts").append(...setups.map((name) => html("option", {}, name)));
  byId("preset").addEventListener("change", fillFromPreset);
  byId("new-form").addEventListener("submit", begin);
  addCommands([{ button: "new", key: "g", always: true, run: askForGame }]);
}
