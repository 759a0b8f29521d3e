import * as check from "./checks.js";
import { asBytes, asJson, asText, asWord, ERROR, Handle, OUTPUT, RESULT, textAt } from "./core.js";
import { FourfoldError } from "./error.js";
import { Game } from "./game.js";
import { c } from "./instance.js";
import { players } from "./lists.js";
import { inCamelCase } from "./state.js";

/** @import { Tree } from "./tree.js" */
/** @import { Arrow, Colour, GameState, Mark, Player, Present } from "./types.js" */

const ROOT = 1;
const MOST_SCORE = 2 ** 31 - 1;
/** @type {Colour[]} */
const COLOURS = ["red", "green", "blue", "yellow"];
const COLOUR_LETTERS = COLOURS.map((name) => name.toUpperCase().charCodeAt(0));

/** Which ply of which tree a node is. Only this file can make one, so C can trust its number. */
class Place {
  /**
   * @param {Handle} handle
   * @param {number} number
   * @param {Map<number, Node>} nodes Those made so far for the tree, so that `===` compares them.
   */
  constructor(handle, number, nodes) {
    this.handle = handle;
    this.number = number;
    this.nodes = nodes;
    Object.freeze(this);
  }
}

/** @param {Tree} tree */
export function rootOf(tree) {
  return new Node(tree, new Place(Handle.of(tree), ROOT, new Map()));
}

/** A ply of a tree, or its root. Once it is deleted, every use of it throws. */
export class Node {
  /**
   * Nodes come from a tree's `root` and from `addVariation`.
   * @param {Tree} tree
   * @param {unknown} place
   */
  constructor(tree, place) {
    if (!(place instanceof Place)) {
      throw new FourfoldError("bad_argument", "a node comes from a tree's root or addVariation");
    }
    /** @readonly */
    this.tree = tree;
    /** @private */
    this._place = place;
    place.nodes.set(place.number, this);
  }

  /** The ply in the game's notation; null at the root. */
  get move() {
    return textAt(this._get(c.fourfold_tree_notation)) || null;
  }

  /** The move as coordinates; null if no piece moves. */
  get coordinates() {
    return this._ask(asText, c.js_node_coordinates) || null;
  }

  /**
   * Whose ply it is; null at the root.
   * @returns {Player | null}
   */
  get player() {
    return players[this.tree.width][this._get(c.fourfold_tree_player)] ?? null;
  }

  /** The number that the ply is written under. */
  get moveNumber() {
    return this._get(c.fourfold_tree_move_number) >>> 0;
  }

  /** The position after the ply, as FEN or FEN4. */
  get fen() {
    return this._ask(asText, c.js_node_fen);
  }

  /**
   * What `game().state()` gives, without the cost of copying the tree.
   * @returns {Present<GameState>}
   */
  state() {
    return inCamelCase(this._ask(asJson, c.js_node_state));
  }

  /** A game that has been played up to here. Playing on does not change this tree. */
  game() {
    const { handle, number } = this._living();
    return handle
      .derive(c.fourfold_game_free, c.fourfold_tree_game, number, RESULT, ERROR)
      .as(Game);
  }

  /** The ply before; null at the root. */
  get parent() {
    return this._node(this._get(c.fourfold_tree_parent));
  }

  /** The main continuation; null at the end of a line. */
  get next() {
    return this._node(this._get(c.fourfold_tree_next));
  }

  /** The plies that may follow, the main continuation first. */
  get variations() {
    const nodes = [];
    for (let node = this.next; node; node = this._node(node._get(c.fourfold_tree_alternative))) {
      nodes.push(node);
    }
    return nodes;
  }

  /** The main continuations from here on, without this node. */
  mainLine() {
    const nodes = [];
    for (let node = this.next; node; node = node.next) {
      nodes.push(node);
    }
    return nodes;
  }

  /** This node and all that follow it, depth first, main continuations first. */
  walk() {
    const nodes = [];
    /** @type {Node[]} */
    const waiting = [this];
    for (let node; (node = waiting.pop());) {
      nodes.push(node);
      node.variations.reverse().forEach((child) => waiting.push(child));
    }
    return nodes;
  }

  /**
   * Adds a move after this ply, last among its variations; or finds it, if it is there.
   * @param {string} move
   */
  addVariation(move) {
    const values = [check.text("a move", move), RESULT, ERROR];
    return /** @type {Node} */ (this._node(this._ask(asWord, c.fourfold_tree_add_move, ...values)));
  }

  /** Makes the ply the main continuation of its parent. */
  promote() {
    this._refuseRoot("cannot be promoted");
    this._tell(c.fourfold_tree_promote);
  }

  /** Removes the ply and all that follows it. */
  delete() {
    this._refuseRoot("cannot be deleted");
    this._tell(c.fourfold_tree_delete);
  }

  /** The text after the ply, without commands such as `[%clk]`. Setting it keeps those. */
  get comment() {
    return this._ask(asText, c.fourfold_tree_comment_text, false, OUTPUT);
  }

  set comment(text) {
    this._tell(c.fourfold_tree_set_comment, check.text("a comment", text ?? ""));
  }

  /** The text ahead of a ply that opens a variation. */
  get commentBefore() {
    return this._ask(asText, c.fourfold_tree_comment_text, true, OUTPUT);
  }

  set commentBefore(text) {
    this._refuseRoot("has nothing before it");
    this._tell(c.fourfold_tree_set_comment_before, check.text("a comment", text ?? ""));
  }

  /**
   * Each comment after the ply as it is written, commands and all.
   * @returns {string[]}
   */
  get rawComments() {
    return this._ask(asJson, c.js_raw_comments);
  }

  /** Removes the comments after the ply, with their commands. */
  clearComments() {
    this._tell(c.fourfold_tree_set_comment, null);
  }

  /** The NAGs, such as 1 for `!`. It is a copy: to change them, assign. */
  get nags() {
    return this._ask(asBytes, c.js_nags);
  }

  set nags(nags) {
    const numbers = check.list("the NAGs", nags).map((nag) => check.integer("a NAG", nag, 0, 255));
    this._tell(c.fourfold_tree_set_nags, Uint8Array.from(numbers), numbers.length);
  }

  /**
   * The mover's milliseconds left after the ply.
   * @returns {number | null}
   */
  get clock() {
    return this._ask(asJson, c.js_annotation)[0];
  }

  set clock(time) {
    this._annotate(time, this.eval, this.mate);
  }

  /**
   * The score in centipawns for White. Setting it replaces `mate`.
   * @returns {number | null}
   */
  get eval() {
    return this._ask(asJson, c.js_annotation)[1];
  }

  set eval(score) {
    this._annotate(this.clock, score, score === null ? this.mate : null);
  }

  /**
   * Mate in so many moves; negative when Black mates. Setting it replaces `eval`.
   * @returns {number | null}
   */
  get mate() {
    return this._ask(asJson, c.js_annotation)[2];
  }

  set mate(moves) {
    this._annotate(this.clock, moves === null ? this.eval : null, moves);
  }

  /** The arrows of `[%cal]`. To change them, assign. */
  get arrows() {
    return this._drawn().filter(({ tail, head }) => tail !== head);
  }

  set arrows(arrows) {
    this._draw(check.list("the arrows", arrows), this.marks);
  }

  /**
   * The marked squares of `[%csl]`. To change them, assign.
   * @returns {Mark[]}
   */
  get marks() {
    const marked = this._drawn().filter(({ tail, head }) => tail === head);
    return marked.map(({ tail, colour }) => ({ square: tail, colour }));
  }

  set marks(marks) {
    this._draw(this.arrows, check.list("the marks", marks));
  }

  /** @private */
  _living() {
    const { handle, number } = this._place;
    if (number !== ROOT && !c.fourfold_tree_parent(handle.enter(), number)) {
      throw new FourfoldError("bad_argument", "this node has been deleted from its tree");
    }
    return this._place;
  }

  /**
   * @private
   * @param {string} reason
   */
  _refuseRoot(reason) {
    if (this._place.number === ROOT) {
      throw new FourfoldError("bad_argument", `the root ${reason}`);
    }
  }

  /**
   * @private
   * @param {import("./instance.js").CFunction} call
   */
  _get(call) {
    const { handle, number } = this._living();
    return call(handle.enter(), number);
  }

  /**
   * @private
   * @template T
   * @param {() => T} take
   * @param {import("./instance.js").CFunction} call
   * @param {import("./core.js").Argument[]} values
   */
  _ask(take, call, ...values) {
    const { handle, number } = this._living();
    return handle.ask(take, call, number, ...values);
  }

  /**
   * @private
   * @param {import("./instance.js").CFunction} call
   * @param {import("./core.js").Argument[]} values
   */
  _tell(call, ...values) {
    this._ask(() => {}, call, ...values);
  }

  /**
   * @private
   * @param {number} number
   * @returns {Node | null}
   */
  _node(number) {
    const { handle, nodes } = this._place;
    return number
      ? (nodes.get(number) ?? new Node(this.tree, new Place(handle, number, nodes)))
      : null;
  }

  /**
   * @private
   * @param {number | null} clock
   * @param {number | null} score
   * @param {number | null} mate
   */
  _annotate(clock, score, mate) {
    this._tell(
      c.js_annotate,
      clock !== null,
      BigInt(clock === null ? 0 : check.integer("clock", clock)),
      score !== null,
      score === null ? 0 : check.integer("eval", score, -MOST_SCORE, MOST_SCORE),
      mate !== null,
      mate === null ? 0 : check.integer("mate", mate, -MOST_SCORE, MOST_SCORE),
    );
  }

  /**
   * @private
   * @returns {Arrow[]}
   */
  _drawn() {
    const packed = this._ask(asBytes, c.js_arrows);
    return Array.from({ length: packed.length / 3 }, (_, i) => ({
      tail: check.squareName(packed[3 * i]),
      head: check.squareName(packed[3 * i + 1]),
      colour: COLOURS[COLOUR_LETTERS.indexOf(packed[3 * i + 2])],
    }));
  }

  /**
   * @private
   * @param {Arrow[]} arrows
   * @param {Mark[]} marks
   */
  _draw(arrows, marks) {
    const all = [
      ...arrows.map((arrow) => check.record("an arrow", arrow, ["tail", "head", "colour"])),
      ...marks
        .map((mark) => check.record("a mark", mark, ["square", "colour"]))
        .map(({ square, colour }) => ({ tail: square, head: square, colour })),
    ];
    const packed = all.flatMap(({ tail, head, colour = "green" }) => {
      if (!COLOURS.includes(colour)) {
        throw check.badArgument("a colour", `one of ${COLOURS.join(", ")}`, colour);
      }
      const squares = [tail, head].map((square) => check.squareNumber(square, this.tree.width));
      return [...squares, COLOUR_LETTERS[COLOURS.indexOf(colour)]];
    });
    this._tell(c.fourfold_tree_set_arrows, Uint8Array.from(packed), all.length);
  }
}
