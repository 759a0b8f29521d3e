// Finding a game: a search over names and tags, and the list of what it finds.
import { byId, field, html, joined, setText } from "./dom.js";
import { tagOf } from "./game.js";
import { dateOf, eventOf, titleOf } from "./heading.js";

/** @import { Entry } from "./types.js" */

/** The list holds only so many rows at first, and grows as it is scrolled. */
const ROWS = 60;

const picker = {
  entries: /** @type {Entry[]} */ ([]),
  current: 0,
  /** The indexes of the entries that match. */
  found: /** @type {number[]} */ ([]),
  /** The list shows `found` from `first` on, and `active` is the place that Enter picks. */
  first: 0,
  active: 0,
};

/** @type {WeakMap<Entry, string>} */
const searchTexts = new WeakMap();

/** @param {string} text */
function folded(text) {
  return text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** @param {Entry} entry */
function searchText(entry) {
  const text = searchTexts.get(entry)
    ?? folded(entry.tags.map(([, value]) => value).join("\n") + (entry.error ? "\nrejected" : ""));
  searchTexts.set(entry, text);
  return text;
}

/**
 * A word may stand in any tag. `white:anna` looks in one.
 * @param {string} word
 * @returns {(entry: Entry) => boolean}
 */
function testFor(word) {
  const [, tag, value] = /^([a-z]\w*):(.*)/.exec(word) ?? [];
  return (entry) => {
    const text = tag && tagOf(entry, tag);
    return text ? folded(text).includes(value) : searchText(entry).includes(word);
  };
}

/**
 * The games that have every word. A number finds the game of that number first.
 * @param {string} query
 */
function matches(query) {
  const { entries } = picker;
  const tests = (folded(query).match(/[^\s,"]+/g) ?? []).map(testFor);
  const numbered = entries.findIndex(({ index }) => String(index) === query.trim());
  const found = [...entries.keys()]
    .filter((at) => at !== numbered && tests.every((test) => test(entries[at])));
  return numbered < 0 ? found : [numbered, ...found];
}

/** @param {number} place */
function foundRow(place) {
  const entry = picker.entries[picker.found[place]];
  return html(
    "li",
    { id: `found-${place}`, role: "option", "data-place": place },
    html("span", { class: "number" }, entry.index),
    html("bdi", { class: "names" }, titleOf(entry)),
    html("span", { class: "result" }, entry.error ? "rejected" : entry.result ?? ""),
    html("span", { class: "about" }, joined([dateOf(entry), eventOf(entry), tagOf(entry, "Variant")])),
  );
}

/** @param {number} from @param {number} to */
function foundRows(from, to) {
  return picker.found.slice(from, to).map((_, offset) => foundRow(from + offset));
}

function growList() {
  const list = byId("games");
  const end = picker.first + list.children.length;
  if (list.scrollHeight - list.scrollTop < 2 * list.clientHeight) {
    list.append(...foundRows(end, end + ROWS));
  }
  if (list.scrollTop < list.clientHeight && picker.first > 0) {
    const [first, below] = [Math.max(0, picker.first - ROWS), list.scrollHeight - list.scrollTop];
    list.prepend(...foundRows(first, picker.first));
    list.scrollTop = list.scrollHeight - below;
    picker.first = first;
  }
}

/** @param {number} place */
function activate(place) {
  const list = byId("games");
  picker.active = Math.max(0, Math.min(place, picker.found.length - 1));
  const id = `found-${picker.active}`;
  if (!document.getElementById(id)) {
    picker.first = Math.max(0, picker.active - ROWS / 2);
    list.replaceChildren(...foundRows(picker.first, picker.first + ROWS));
  }
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  document.getElementById(id)?.setAttribute("aria-selected", "true");
  document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  byId("search").setAttribute("aria-activedescendant", id);
}

/** @param {boolean} isOpen */
function showList(isOpen) {
  byId("found").hidden = !isOpen;
  byId("search").ariaExpanded = String(isOpen);
  byId("games").replaceChildren();
}

function search() {
  picker.found = matches(field("search").value);
  showList(true);
  setText("count", `${picker.found.length} of ${picker.entries.length} games`);
  const isNumber = /^\s*\d+\s*$/.test(field("search").value);
  activate(isNumber ? 0 : picker.found.indexOf(picker.current));
}

/**
 * @param {Entry[]} entries
 * @param {number} current
 */
export function drawPicker(entries, current) {
  Object.assign(picker, { entries, current });
  byId("picker").hidden = entries.length < 2;
  setText("which", `${current + 1} / ${entries.length}`);
  byId("previous-game").ariaDisabled = String(current === 0);
  byId("next-game").ariaDisabled = String(current === entries.length - 1);
}

/** @param {(index: number) => void} open */
export function startPicker(open) {
  const input = field("search");
  // The focus goes to the board, so that the keys for stepping work at once.
  const leave = () => {
    input.blur();
    byId("board").focus({ preventScroll: true });
  };
  const pick = (/** @type {number} */ place) => {
    if (place in picker.found) {
      open(picker.found[place]);
      leave();
    }
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowDown: () => activate(picker.active + 1),
    ArrowUp: () => activate(picker.active - 1),
    PageDown: () => activate(picker.active + 8),
    PageUp: () => activate(picker.active - 8),
    Enter: () => pick(picker.active),
    Escape: leave,
  };
  input.addEventListener("keydown", (event) => {
    if (event.key in keys && !event.isComposing) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  input.addEventListener("input", search);
  input.addEventListener("focus", () => {
    input.select();
    search();
  });
  input.addEventListener("blur", () => showList(false));
  byId("found").addEventListener("mousedown", (event) => event.preventDefault());
  byId("games").addEventListener("scroll", growList);
  byId("games").addEventListener("click", ({ target }) => {
    pick(Number(/** @type {Element} */ (target).closest("li")?.dataset.place));
  });
}
