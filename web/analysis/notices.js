// The two places where the page speaks: about files at the top, and about moves by the buttons.
import { byId, setText } from "../dom.js";
import { problemOf } from "./items.js";

export function notify(text = "", isAlarm = true) {
  setText("notice", text);
  byId("notice").classList.toggle("warning", !isAlarm);
}

export function hint(text = "", isAlarm = false) {
  setText("hint", text);
  byId("hint").classList.toggle("alarm", isAlarm);
}

/**
 * False if the library refuses the action, and `tell` has been given the reason.
 * @param {() => unknown} action
 * @param {(reason: string, isAlarm: boolean) => void} tell
 */
export function attempt(action, tell = hint) {
  try {
    action();
    return true;
  } catch (error) {
    tell(problemOf(error).message, true);
    return false;
  }
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}
