// Drawing on a maze, by mouse, finger or keyboard.

import { $, ARROWS, element, tr } from "/static/common.js";

export const help = tr("Tap or drag to draw. By keyboard: the arrow keys move, and Space draws.");

const same = (one, other) => one[0] === other[0] && one[1] === other[1];
const chosenTool = () => $("tools").querySelector("[type=radio]:checked")?.value;
const hasTool = (value) => $("tools").querySelector(`[value="${value}"]`);

function chip(type, value, text, className = "") {
  // With no form, so that it is not sent with the editor's.
  const input = element("input", { type, value, name: type === "radio" ? "tool" : "" });
  input.setAttribute("form", "none");
  return element("label", { className }, input, element("span", {}, text));
}

export function tools({ legend }, isEditor) {
  const brush = ({ code, name, symbol }) => chip("radio", code, `${name} ${symbol}`.trim());
  const [walls, others] = [true, false].map((wanted) => legend.grounds.filter((e) => e.code && (e.role === "wall" && !e.symbol) === wanted));
  const ends = isEditor && legend.hasFixedEnds ? [] : [chip("radio", "start", tr("Start"))];
  if (ends.length && legend.hasGoal) ends.push(chip("radio", "goal", tr("Goal")));
  const chips = [...walls.map(brush), ...ends, ...others.map(brush)];
  if (!chips.length) return [];
  chips[0].firstChild.checked = true;
  const drags = chip("checkbox", "drags", tr("Drag draws"), "for-touch");
  drags.addEventListener("change", ({ target }) => $("stage").classList.toggle("drag-draws", target.checked));
  return [drags, ...chips];
}

/** The maze with the tool applied, or null where it would cover an end or put one on a wall. */
function applied(view, tool, ink, cell) {
  const { maze } = view;
  const [row, col] = cell;
  const mayLieUnderAnEnd = (code) => view.grounds.get(code)?.underEnds;
  if (tool === "start" || tool === "goal") {
    if (!mayLieUnderAnEnd(maze.cells[row][col]) || same(maze[tool], cell)) return null;
    return view.hasGoal ? { ...maze, [tool]: cell } : { ...maze, start: cell, goal: cell };
  }
  const isAnEnd = same(cell, maze.start) || same(cell, maze.goal);
  if (maze.cells[row][col] === ink || (isAnEnd && !mayLieUnderAnEnd(ink))) return null;
  return { ...maze, cells: maze.cells.with(row, maze.cells[row].with(col, ink)) };
}

export function drawOn(view, edit) {
  const { svg } = view;
  let cursor = [0, 0];
  let stroke = null;
  let isTap = false;

  /** A stroke that begins on its own kind of ground erases. */
  function beginStroke(tool, [row, col]) {
    stroke = { tool, ink: view.maze.cells[row][col] === Number(tool) ? 0 : Number(tool), hasDrawn: false };
    draw([row, col]);
  }

  function draw(cell) {
    const next = stroke.tool && applied(view, stroke.tool, stroke.ink, cell);
    if (next) edit(next, stroke.hasDrawn);
    stroke.hasDrawn ||= Boolean(next);
    moveTo(cell);
  }

  function moveTo([row, col]) {
    const { cells, start, goal } = view.maze;
    cursor = [Math.min(Math.max(row, 0), cells.length - 1), Math.min(Math.max(col, 0), cells[0].length - 1)];
    view.point(cursor);
    const ground = view.grounds.get(cells[cursor[0]][cursor[1]]);
    const what = same(cursor, start) ? tr("Start") : same(cursor, goal) ? tr("Goal") : `${ground.name} ${ground.symbol}`;
    svg.ariaLabel = tr("Maze to draw on. Row {row}, column {col}: {what}", { row: cursor[0], col: cursor[1], what });
  }

  Object.assign(svg, { tabIndex: 0, role: "application", ariaLabel: tr("Maze to draw on") });
  svg.addEventListener("focus", () => view.maze && moveTo(cursor));
  svg.addEventListener("pointerdown", (event) => {
    // A finger may be beginning to scroll. If it is not, a click follows.
    isTap = event.pointerType === "touch" && !$("stage").matches(".drag-draws");
    const cell = view.cellAt(event);
    if (isTap || !cell || event.button) return;
    svg.setPointerCapture(event.pointerId);
    beginStroke(chosenTool(), cell);
  });
  svg.addEventListener("click", (event) => isTap && view.cellAt(event) && beginStroke(chosenTool(), view.cellAt(event)));
  svg.addEventListener("pointermove", (event) => {
    const cell = stroke && !isTap && svg.hasPointerCapture(event.pointerId) && view.cellAt(event);
    // A quick drag skips cells, which would leave gaps in a wall.
    while (cell && !same(cell, cursor)) {
      const isOnOneLevel = view.spotOfCell(cell)[2] === view.spotOfCell(cursor)[2];
      draw(isOnOneLevel ? cursor.map((at, axis) => at + Math.sign(cell[axis] - at)) : cell);
    }
  });
  svg.addEventListener("pointerup", () => (stroke = null));
  svg.addEventListener("keydown", (event) => {
    const tool = { " ": chosenTool(), s: "start", g: "goal" }[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || !(hasTool(tool) || event.key in ARROWS)) return;
    event.preventDefault();
    moveTo(cursor.map((at, axis) => at + (ARROWS[event.key]?.[axis] ?? 0)));
    if (tool) beginStroke(tool, cursor);
  });
}
