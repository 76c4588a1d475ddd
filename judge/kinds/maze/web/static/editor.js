// The teacher's editor. It only fills in the form; the server makes and solves the case.

import { $ } from "/static/common.js";
import { makeDrawable, MazeView } from "./maze-view.js";

const form = $("editor");
const [rows, cols, inset] = ["rows", "cols", "inset"].map((key) => Number($("drawing").dataset[key]));

function resized(height, width, old = []) {
  const isRim = (at, size) => at < inset || at >= size - inset;
  const kept = (row, col) => (isRim(row, old.length) || isRim(col, old[0].length) ? "." : old[row][col]);
  const symbol = (row, col) => (isRim(row, height) || isRim(col, width) ? "#" : kept(row, col));
  const line = (row) => Array.from({ length: width }, (_, col) => symbol(row, col)).join("");
  const lines = Array.from({ length: height }, (_, row) => line(row));
  return { rows: lines, start: [inset, inset], goal: [height - 1 - inset, width - 1 - inset] };
}

function readGrid(text) {
  const lines = text.split("/");
  const maze = resized(lines.length, lines[0].length);
  const place = (letter) => {
    const row = lines.findIndex((line) => line.includes(letter));
    return row < 0 ? null : [row, lines[row].indexOf(letter)];
  };
  const rows = lines.map((line) => line.replace(/[SG]/g, "."));
  return { rows, start: place("S") ?? maze.start, goal: place("G") ?? maze.goal };
}

function writeGrid(maze) {
  const grid = maze.rows.map((line) => [...line]);
  for (const [[row, col], letter] of [[maze.goal, "G"], [maze.start, "S"]]) {
    if (grid[row][col] === ".") grid[row][col] = letter;
  }
  return grid.map((line) => line.join("")).join("/");
}

const view = new MazeView($("drawing"));
const field = form.elements.grid;
function setMaze(maze) {
  view.show(maze);
  field.value = writeGrid(maze);
  [$("rows").value, $("cols").value] = [maze.rows.length, maze.rows[0].length];
}
for (const input of [$("rows"), $("cols")]) {
  input.addEventListener("change", () => {
    const size = [$("rows"), $("cols")];
    if (!size.every((each) => each.value && each.reportValidity())) return;
    setMaze(resized(...size.map((each) => each.valueAsNumber), view.maze.rows));
  });
}
makeDrawable(view, setMaze);
setMaze(field.value ? readGrid(field.value) : resized(rows, cols));
