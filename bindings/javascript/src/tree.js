import * as check from "./checks.js";
import { asJson, asText, asWord, ERROR, Handle, OUTPUT, RESULT } from "./core.js";
import { Game } from "./game.js";
import { c } from "./instance.js";
import { rootOf } from "./node.js";
import { liveTags } from "./tags.js";

/** @import { Node } from "./node.js" */
/** @import { ReadOptions, Source, Tags, TreeStyle, Width } from "./types.js" */

/** A game as PGN or PGN4 records it, with tags, comments and variations. */
export class Tree {
  /** @param {Game} game The tree is what `game.save()` writes. */
  constructor(game = new Game()) {
    /** @private */
    this._tree = Handle.given(game) ?? treeOf(game);
    /** @readonly */
    this.width = /** @type {Width} */ (this._tree.ask(asWord, c.js_tree_width, RESULT));
    /**
     * The start. Its comment is the one before the first move.
     * @readonly
     * @type {Node}
     */
    this.root = rootOf(this);
  }

  /**
   * Reads and judges one game's text.
   * @param {Source} text
   * @param {ReadOptions | string | null} [options] Or the variant, if no tag names it.
   * @param {string | null} [rules]
   */
  static parse(text, options, rules) {
    const values = check.readingArguments(options, rules);
    const data = check.bytesOf(text);
    const free = c.fourfold_tree_free;
    return Handle.make(free, c.js_tree_parse, data, data.length, ...values, RESULT).as(Tree);
  }

  /**
   * The tags, to read and change. Those that fix the start and the rules cannot change.
   * @returns {Tags}
   */
  get tags() {
    const handle = this._tree;
    return liveTags(
      () => handle.ask(asJson, c.js_tree_tags),
      (name, value) => handle.tell(c.fourfold_tree_set_tag, name, value, ERROR),
    );
  }

  /** The plies of the main line. */
  mainLine() {
    return this.root.mainLine();
  }

  /** Every node, from the root, each before those that follow it. */
  walk() {
    return this.root.walk();
  }

  /**
   * The game as PGN or PGN4, with a blank line after it.
   * @param {TreeStyle} style
   */
  write(style = {}) {
    const parts = /** @type {(keyof TreeStyle)[]} */ (["comments", "nags", "variations"]);
    check.record("the style", style, parts);
    const leftOut = check.setOf(parts.map((part) => !check.flag(part, style[part] ?? true)));
    return this._tree.ask(asText, c.fourfold_tree_write, leftOut, OUTPUT);
  }

  /**
   * An ordinary two-player game on the board of this width.
   * @param {Width} width
   */
  convert(width) {
    const values = [check.widthOf(width), RESULT, ERROR];
    return this._tree.derive(c.fourfold_tree_free, c.fourfold_tree_convert, ...values).as(Tree);
  }

  copy() {
    return this.convert(this.width);
  }

  toString() {
    return this.write();
  }

  toJSON() {
    return this.write();
  }
}

/** @param {unknown} game */
function treeOf(game) {
  if (!(game instanceof Game)) {
    throw check.badArgument("a new tree's source", "a Game (Tree.parse reads text)", game);
  }
  return Handle.of(game).derive(c.fourfold_tree_free, c.fourfold_tree_from_game, RESULT);
}
