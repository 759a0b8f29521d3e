// Opening, dropping and pasting.
import { byId, field } from "../dom.js";
import { addCommands } from "../viewer.js";
import { LONGEST_GAME, MOST_MIB, problemOf, soleItem, tooLarge } from "./items.js";
import { dialog, notify } from "./notices.js";
import { addGame, closeAll, openBytes } from "./work.js";

/** Each opening waits for the one before. */
let queue = Promise.resolve();

/** @param {Blob} blob @param {string} name */
function openBlob(blob, name) {
  queue = queue.then(async () => {
    if (blob.size > MOST_MIB << 20) {
      throw tooLarge(name);
    }
    const bytes = await blob.arrayBuffer().catch(() => null);
    return bytes ? openBytes(new Uint8Array(bytes), name) : notify(`${name} cannot be read.`);
  }).catch((error) => notify(problemOf(error).message));
}

/** @param {FileList} files Several are read as one. */
function openFiles(files) {
  const parts = [...files].flatMap((file, index) => index > 0 ? ["\n\n", file] : [file]);
  openBlob(new Blob(parts), files.length > 1 ? `${files.length} files` : files[0].name);
}

/** @param {string} text One game or position joins the list; more replace it, as a file does. */
function openText(text) {
  notify();
  if (text.length <= LONGEST_GAME && soleItem(text)) {
    addGame(text.trim());
  } else {
    openBlob(new Blob([text]), "Pasted text");
  }
}

/** @param {Event} event @param {DataTransfer | null} data What is dropped or pasted. */
function receive(event, data) {
  const text = data?.getData("text") ?? "";
  const isMove = event.target === byId("typed") && !/\S[\s/]+\S/.test(text);
  const isForField = isMove || /** @type {Element} */ (event.target).matches?.("#search, #comment");
  if (data?.files.length) {
    event.preventDefault();
    document.querySelectorAll("dialog").forEach((open) => open.close());
    openFiles(data.files);
  } else if (text && !isForField && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    openText(text);
  }
}

export function startOpening() {
  const done = () => dialog("open-dialog").close();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  byId("choose-file").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", () => {
    const { files } = field("file");
    if (files?.length) {
      done();
      openFiles(files);
      field("file").value = "";
    }
  });
  byId("open-form").addEventListener("submit", () => {
    openText(field("pasted").value);
    field("pasted").value = "";
  });
  byId("close-all").addEventListener("click", () => {
    done();
    closeAll();
  });
  addCommands([{ button: "open", key: "o", always: true, run: () => dialog("open-dialog").showModal() }]);
}
