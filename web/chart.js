// A chart along the main line: the four scores, or else the evaluations.
import { byId, svg } from "./dom.js";

/** @import { Game, Ply, Seat } from "./types.js" */
/** @typedef {{label: string, parts: SVGElement[]}} Plot */

const CHART = { width: 400, height: 112, left: 26, right: 322, top: 9, bottom: 92, label: 14 };

/**
 * The first of 1, 2, 5, 10, 20... that covers `most` in at most `count` steps.
 * @param {number} most @param {number} count
 */
function tickStep(most, count) {
  for (let power = 1; ; power *= 10) {
    const step = [1, 2, 5].map((digit) => digit * power).find((size) => size * count >= most);
    if (step) {
      return step;
    }
  }
}

/** @param {Ply[]} line @param {number} depth */
function chartX(line, depth) {
  return CHART.left + (depth * (CHART.right - CHART.left)) / (line.length - 1);
}

/** @param {number} y @param {string | number} label */
function gridLine(y, label) {
  return svg(
    "g",
    {},
    svg("path", { class: "rule", d: `M${CHART.left} ${y}H${CHART.right}` }),
    svg("text", { class: "tick", x: CHART.left - 5, y: y + 4, "text-anchor": "end" }, label),
  );
}

/** @param {Ply[]} line */
function moveNumbers(line) {
  const step = tickStep(line[line.length - 1].number - line[1].number, 8);
  /** @param {Ply} ply */
  const opensRound = (ply) => ply.depth === 1 || ply.number !== ply.parent?.number;
  return line.slice(1).filter((ply) => ply.number % step === 0 && opensRound(ply)).map((ply) => {
    const place = { x: chartX(line, ply.depth), y: CHART.height - 3, "text-anchor": "middle" };
    return svg("text", { class: "tick", ...place }, ply.number);
  });
}

/**
 * The heights of the labels, from the top: at their lines' ends, but clear of one another.
 * @param {number[]} heights
 */
function spread(heights) {
  let above = -Infinity;
  return heights.map((height, index) => {
    const lowest = CHART.bottom + 4 - (heights.length - 1 - index) * CHART.label;
    above = Math.min(Math.max(height, above + CHART.label), lowest);
    return above;
  });
}

/**
 * Each line ends in its player's name, so that it is not told by colour alone.
 * @param {Ply[]} line @param {Seat} seat @param {(points: number) => number} chartY
 * @param {number} labelY
 */
function series(line, { player, army, title }, chartY, labelY) {
  const points = line.map((ply) => ply.points?.[player] ?? 0);
  let d = `M${CHART.left} ${chartY(points[0])}`;
  for (let depth = 1; depth < line.length; depth++) {
    if (points[depth] !== points[depth - 1]) {
      d += `H${chartX(line, depth)}V${chartY(points[depth])}`;
    }
  }
  d += `H${CHART.right}L${CHART.right + 9} ${labelY}`;
  return svg(
    "g",
    { class: `ff-${army}` },
    svg("path", { class: "casing", d }),
    svg("path", { class: "score", d }),
    svg("circle", { cx: CHART.right + 9, cy: labelY, r: 3.2, "stroke-width": 0.6 }),
    svg("text", { class: "total", x: CHART.right + 16, y: labelY + 4 }, `${title} ${points.at(-1)}`),
  );
}

/**
 * @param {Game} game @param {Ply[]} line
 * @returns {Plot}
 */
function scorePlot(game, line) {
  const most = line.reduce((high, ply) => Math.max(high, ...ply.points ?? []), 5);
  /** @param {number} points */
  const chartY = (points) => CHART.bottom - (points * (CHART.bottom - CHART.top)) / most;
  const final = line[line.length - 1].points ?? [];
  const ranked = [...game.seats].sort((a, b) => final[b.player] - final[a.player]);
  const labels = spread(ranked.map(({ player }) => chartY(final[player])));
  const parts = [];
  for (let points = 0; points <= most; points += tickStep(most, 4)) {
    parts.push(gridLine(chartY(points), points));
  }
  parts.push(...ranked.map((seat, index) => series(line, seat, chartY, labels[index])).reverse());
  const summary = ranked.map(({ army, player }) => `${army} ${final[player]}`).join(", ");
  return { label: `Scores over the game, ending ${summary}`, parts };
}

/**
 * The scale is widest near equality, where a pawn matters most. A mate is at the edge.
 * @param {number} centipawns
 */
function evaluationY(centipawns) {
  return (CHART.top + CHART.bottom - Math.tanh(centipawns / 550) * (CHART.bottom - CHART.top)) / 2;
}

/**
 * @param {Game} game @param {Ply[]} line
 * @returns {Plot | null}
 */
function evaluationPlot(game, line) {
  const points = line.flatMap(({ depth, player, eval: centipawns, mate }) => {
    const score = mate === undefined ? centipawns : (mate || (player === 0 ? 1 : -1)) * Infinity;
    return score === undefined ? [] : [[chartX(line, depth), evaluationY(score)]];
  });
  if (points.length < 2) {
    return null;
  }
  const [first, last] = [points[0][0], points[points.length - 1][0]];
  /** @param {number} edge */
  const area = (edge) => `M${first} ${edge}L${points.join(" ")}L${last} ${edge}z`;
  const sides = [CHART.top + 8, CHART.bottom].map((y, seat) =>
    svg("text", { class: "total", x: CHART.right + 8, y }, game.seats[seat].title));
  const parts = [
    svg("path", { class: "behind", d: area(CHART.top) }),
    svg("path", { class: "ahead", d: area(CHART.bottom) }),
    ...["+3", "0", "-3"].map((pawns) => gridLine(evaluationY(100 * Number(pawns)), pawns)),
    svg("path", { class: "evaluation", d: `M${points.join(" ")}` }),
  ];
  return { label: "Evaluations over the game", parts: [...parts, ...sides] };
}

/** @param {Game} game @param {Ply[]} line @param {(ply: Ply) => void} select */
export function drawChart(game, line, select) {
  const chart = byId("chart");
  const plot = line.length > 1 && (game.scored ? scorePlot : evaluationPlot)(game, line);
  byId("scores").hidden = !plot;
  chart.replaceChildren();
  if (!plot) {
    return;
  }
  chart.setAttribute("viewBox", `0 0 ${CHART.width} ${CHART.height}`);
  chart.setAttribute("aria-label", plot.label);
  chart.append(...plot.parts, ...moveNumbers(line), svg("path", { class: "cursor" }));
  chart.onclick = chart.onpointermove = (/** @type {MouseEvent} */ event) => {
    if (event.type === "click" || event.buttons === 1) {
      const box = chart.getBoundingClientRect();
      const x = ((event.clientX - box.left) * CHART.width) / box.width;
      const share = Math.min(Math.max((x - CHART.left) / (CHART.right - CHART.left), 0), 1);
      select(line[Math.round(share * (line.length - 1))]);
    }
  };
}

/**
 * In a variation the cursor stays where the main line was left.
 * @param {Ply[]} line @param {Ply} current
 */
export function markChart(line, current) {
  let ply = current;
  while (ply.parent && line[ply.depth] !== ply) {
    ply = ply.parent;
  }
  const cursor = byId("chart").querySelector(".cursor");
  cursor?.setAttribute("d", `M${chartX(line, ply.depth)} ${CHART.top - 5}V${CHART.bottom + 3}`);
}
