// Unpacks what the program wrote (see ../plies.h). Nothing here knows a rule of chess.

const GLYPHS = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: " □", 10: " =", 13: " ∞",
  14: " +=", 15: " =+", 16: " ±", 17: " ∓", 18: " +−", 19: " −+", 22: " ⨀", 23: " ⨀", 146: " N",
};

export function unpackGame(game) {
  const seats = game.seats.map((seat) => ({ ...seat, army: seat.title.toLowerCase() }));
  return { ...game, seats, named: seats.some((seat) => seat.name) };
}

// Returns the root: the start of the game. A ply's first child continues its line.
export function unpackPlies(rows) {
  const plies = [];
  for (const [above, number, player, move, from, to, status, cells, fen, rare = {}] of rows) {
    const parent = plies[above] ?? null;
    const ply = {
      parent, number, player, from, to, status, cells, fen, rare,
      children: [],
      depth: parent ? parent.depth + 1 : 0,
      text: move + (rare.nags ?? []).map((nag) => GLYPHS[nag] ?? ` $${nag}`).join(""),
      before: rare.before,
      comment: rare.after,
      points: rare.points ?? parent?.points,
      lives: rare.lives ?? parent?.lives,
      pockets: rare.pockets ?? parent?.pockets,
      reserves: rare.reserves ?? parent?.reserves,
      marks: rare.marks ?? parent?.marks,
      fates: rare.fates ?? parent?.fates,
      clocks: "clock" in rare ? { ...parent.clocks, [player]: rare.clock } : parent?.clocks ?? {},
    };
    parent?.children.push(ply);
    plies.push(ply);
  }
  return plies[0];
}

export function lineFrom(start) {
  const line = [];
  for (let ply = start; ply; ply = ply.children[0]) {
    line.push(ply);
  }
  return line;
}

export function pathTo(end) {
  const path = [];
  for (let ply = end; ply; ply = ply.parent) {
    path.push(ply);
  }
  return path.reverse();
}

export function opensVariation(ply) {
  return ply.parent !== null && ply.parent.children[0] !== ply;
}

// The board and the FEN after a ply: the changes from the root on, laid over one another.
export function positionAfter(end) {
  const cells = {};
  const parts = [];
  for (const ply of pathTo(end)) {
    Object.assign(cells, ply.cells);
    Object.assign(parts, ply.fen);
  }
  return { cells, fen: parts.reverse().join("") };
}

export function tagOf(game, name) {
  const value = game.tags.find(([key]) => key === name)?.[1].trim() ?? "";
  return /^[?.*-]*$/.test(value) ? "" : value;
}

export function seatOf(game, player) {
  return game.seats.find((seat) => seat.player === player);
}
