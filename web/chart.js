// The four scores along the main line. Each line ends in its player's name, not colour alone.
import { byId, svg } from "./dom.js";

const CHART = { width: 400, height: 132, left: 26, right: 322, top: 9, bottom: 112, label: 14 };

// The first of 1, 2, 5, 10, 20... that covers `most` in at most `count` steps.
function tickStep(most, count) {
  for (let power = 1; ; power *= 10) {
    const step = [1, 2, 5].map((digit) => digit * power).find((size) => size * count >= most);
    if (step) {
      return step;
    }
  }
}

function chartX(line, depth) {
  return CHART.left + (depth * (CHART.right - CHART.left)) / (line.length - 1);
}

function axes(line, most, chartY) {
  const parts = [];
  for (let points = 0; points <= most; points += tickStep(most, 5)) {
    const y = chartY(points);
    parts.push(
      svg("path", { class: "rule", d: `M${CHART.left} ${y}H${CHART.right}` }),
      svg("text", { class: "tick", x: CHART.left - 5, y: y + 4, "text-anchor": "end" }, points),
    );
  }
  const step = tickStep(line.at(-1).number - line[1].number, 8);
  for (const ply of line.slice(1)) {
    if (ply.number % step === 0 && (ply.depth === 1 || ply.number !== ply.parent.number)) {
      const place = { x: chartX(line, ply.depth), y: CHART.height - 3, "text-anchor": "middle" };
      parts.push(svg("text", { class: "tick", ...place }, ply.number));
    }
  }
  return parts;
}

// The heights of the labels, from the top: at their lines' ends, but clear of one another.
function spread(heights) {
  let above = -Infinity;
  return heights.map((height, index) => {
    const lowest = CHART.bottom + 4 - (heights.length - 1 - index) * CHART.label;
    above = Math.min(Math.max(height, above + CHART.label), lowest);
    return above;
  });
}

function series(line, { player, army, title }, chartY, labelY) {
  let d = `M${CHART.left} ${chartY(line[0].points[player])}`;
  for (const ply of line.slice(1)) {
    if (ply.points[player] !== ply.parent.points[player]) {
      d += `H${chartX(line, ply.depth)}V${chartY(ply.points[player])}`;
    }
  }
  d += `H${CHART.right}L${CHART.right + 9} ${labelY}`;
  const total = `${title} ${line.at(-1).points[player]}`;
  return svg(
    "g",
    { class: `ff-${army}` },
    svg("path", { class: "casing", d }),
    svg("path", { class: "score", d }),
    svg("circle", { cx: CHART.right + 9, cy: labelY, r: 3.2, "stroke-width": 0.6 }),
    svg("text", { class: "total", x: CHART.right + 16, y: labelY + 4 }, total),
  );
}

export function drawChart(game, line, select) {
  const chart = byId("chart");
  byId("scores").hidden = !game.scored || line.length < 2;
  chart.replaceChildren();
  if (byId("scores").hidden) {
    return;
  }
  const most = line.reduce((high, ply) => Math.max(high, ...ply.points), 5);
  const chartY = (points) => CHART.bottom - (points * (CHART.bottom - CHART.top)) / most;
  const final = line.at(-1).points;
  const ranked = [...game.seats].sort((a, b) => final[b.player] - final[a.player]);
  const labels = spread(ranked.map(({ player }) => chartY(final[player])));
  const summary = ranked.map(({ army, player }) => `${army} ${final[player]}`).join(", ");
  chart.setAttribute("viewBox", `0 0 ${CHART.width} ${CHART.height}`);
  chart.setAttribute("aria-label", `Scores over the game, ending ${summary}`);
  chart.append(
    ...axes(line, most, chartY),
    ...ranked.map((seat, index) => series(line, seat, chartY, labels[index])).reverse(),
    svg("path", { class: "cursor" }),
  );
  chart.onclick = chart.onpointermove = (event) => {
    if (event.type === "click" || event.buttons === 1) {
      const box = chart.getBoundingClientRect();
      const x = ((event.clientX - box.left) * CHART.width) / box.width;
      const share = Math.min(Math.max((x - CHART.left) / (CHART.right - CHART.left), 0), 1);
      select(line[Math.round(share * (line.length - 1))]);
    }
  };
}

// In a variation the cursor stays where the main line was left.
export function markChart(line, current) {
  let ply = current;
  while (line[ply.depth] !== ply) {
    ply = ply.parent;
  }
  const cursor = byId("chart").querySelector(".cursor");
  cursor?.setAttribute("d", `M${chartX(line, ply.depth)} ${CHART.top - 5}V${CHART.bottom + 3}`);
}
