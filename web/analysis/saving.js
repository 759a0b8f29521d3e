// The game's text: the place of its error, mending it, and copying or downloading it.
import { byId, field, html, setText } from "../dom.js";
import { problemText } from "../moves.js";
import { copyField } from "../now.js";
import { addCommands, currentAddress, goTo, view } from "../viewer.js";
import { remember } from "./edits.js";
import { faultIn, LONGEST_GAME, soleItem, treeOf } from "./items.js";
import { dialog } from "./notices.js";
import { currentItem, keepWork, rewrite, work } from "./work.js";

/** @import { Item } from "./types.js" */

const EXCERPT = { before: 160, after: 80 };

/** @type {Item | null} */
let excerpted = null;

/**
 * A game that was not changed keeps its text as it stood. A position becomes a game.
 * @param {Item} item
 */
function textOf(item) {
  const text = (item.kind === "Position" && treeOf(item)?.write()) || item.text;
  return `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`;
}

/** Shows the text around a rejected game's error, with the word marked. */
export function drawExcerpt() {
  const item = currentItem();
  if (item === excerpted) {
    return;
  }
  excerpted = item;
  const text = item.error && item.text.length <= LONGEST_GAME ? textOf(item) : "";
  const fault = text && faultIn(text);
  byId("excerpt").hidden = !fault;
  byId("keep-accepted").hidden = !view.game.root;
  if (fault) {
    const { start, end } = fault;
    const before = text.slice(Math.max(0, start - EXCERPT.before), start).split("\n").slice(-2);
    const after = text.slice(end, end + EXCERPT.after).split("\n", 1);
    const parts = [before.join("\n").trimStart(), html("mark", {}, text.slice(start, end) || " "), ...after];
    byId("excerpt").replaceChildren(html("code", {}, ...parts));
  }
}

function selectFault() {
  const area = field("text");
  const fault = faultIn(area.value);
  setText("text-problem", fault ? problemText(fault.problem) : "");
  if (fault) {
    // Taking the focus scrolls to the caret, but not to a selection.
    area.blur();
    area.setSelectionRange(fault.start, fault.start);
    area.focus();
    area.setSelectionRange(fault.start, fault.end);
  }
}

function showText() {
  field("text").value = textOf(currentItem());
  setText("copy-text", "Copy");
  setText("download-all", `Download all ${work.items.length}`);
  byId("download-all").hidden = work.items.length < 2;
  byId("apply").hidden = true;
  dialog("save-dialog").showModal();
  selectFault();
}

/** @param {string} text */
function replaceGame(text) {
  remember();
  rewrite(text);
  goTo(currentAddress());
}

function applyText() {
  const text = field("text").value;
  const item = soleItem(text);
  if (!item) {
    setText("text-problem", "This must be one game or position. For several, use Open.");
    return;
  }
  replaceGame(text);
  selectFault();
  if (!item.error) {
    dialog("save-dialog").close();
  }
}

/** @param {string[]} texts @param {string} stem @param {boolean} isAll */
function download(texts, stem, isAll) {
  const isLarge = /^\[(StartFen4|Variant "(FFA|Solo|Teams)")|^1\. \S+ \.\. /m.test(texts[0]);
  const href = URL.createObjectURL(new Blob([texts.join("\n")], { type: "application/x-chess-pgn" }));
  html("a", { href, download: `${stem}.${isLarge ? "pgn4" : "pgn"}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  work.unsaved &&= !isAll;
  keepWork();
}

export function startSaving() {
  byId("text").addEventListener("input", () => (byId("apply").hidden = false));
  const stem = () => work.name.replace(/\.\w+$/, "") || "games";
  const hasNoOtherChange = () => work.items.every((item) => !item.edited || item === currentItem());
  addCommands([
    { button: "save", key: "s", always: true, run: showText },
    { button: "mend", always: true, run: showText },
    { button: "keep-accepted", run: () => replaceGame(treeOf(currentItem())?.write() ?? "") },
    { button: "apply", always: true, run: applyText },
    { button: "copy-text", always: true, run: () => copyField("text", "copy-text") },
    {
      button: "download",
      always: true,
      run: () => download([field("text").value], `game-${view.index + 1}`, hasNoOtherChange()),
    },
    { button: "download-all", always: true, run: () => download(work.items.map(textOf), stem(), true) },
  ]);
}
