// Using the analysis board as a player does.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const BOARD = pathToFileURL(resolve(process.env.FOURFOLD_WEB ?? "build/web/index.html")).href;

export const status = (page) => page.textContent("#status");
export const ready = (page) => page.waitForSelector("#viewer");

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

export async function start(page, game, button = "#new-start") {
  await page.keyboard.press("g");
  await page.selectOption("#preset", game);
  await page.click(button);
}

// The middle of a square, found from the names along the board's edges; or of what is in hand.
export function pointOf(page, name, board = "#board") {
  return page.evaluate(([name, board]) => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    if (/[@:]/.test(name)) {
      return middle(document.querySelector(`[data-hold="${name}"]:enabled`));
    }
    const labels = [...document.querySelectorAll(`${board} .coordinate text`)];
    const [file, rank] = [name[0], name.slice(1)].map((text) =>
      middle(labels.find((label) => label.textContent === text)));
    return { x: file.x, y: rank.y };
  }, [name, board]);
}

export async function click(page, names, board) {
  for (const name of names.split(" ")) {
    const { x, y } = await pointOf(page, name, board);
    await page.mouse.click(x, y);
  }
}

export async function tap(page, names, board) {
  for (const name of names.split(" ")) {
    const { x, y } = await pointOf(page, name, board);
    await page.touchscreen.tap(x, y);
  }
}

export async function drag(page, from, to, { board, button } = {}) {
  const [start, end] = [await pointOf(page, from, board), await pointOf(page, to, board)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up({ button });
}

export async function dragFinger(page, from, to) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  const session = await page.context().newCDPSession(page);
  const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const events = [["touchStart", start], ["touchMove", halfway], ["touchMove", end], ["touchEnd"]];
  for (const [type, ...touchPoints] of events) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

export async function type(page, moves) {
  await page.keyboard.press("m");
  for (const move of moves.split(" ")) {
    await page.keyboard.type(move);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("Escape");
}

export const targets = (page) =>
  page.locator(".target").evaluateAll((marks) => marks.map((mark) => mark.dataset.target).sort());

// The game as Save shows it.
export async function savedText(page) {
  await page.keyboard.press("s");
  const text = await page.inputValue("#text");
  await page.keyboard.press("Escape");
  return text;
}

export const savedMoves = async (page) =>
  (await savedText(page)).split("\n\n").slice(1).join("\n\n").trim();
