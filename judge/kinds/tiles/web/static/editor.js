// The teacher's editor. It only fills in the form; the server makes and solves the case.

import { $ } from "/static/common.js";
import { BoardView, spelled } from "./board-view.js";

const form = $("editor");
const [rows, cols] = ["rows", "cols"].map((key) => Number($("board").dataset[key]));
const field = form.elements.board;
const view = new BoardView($("board"), (tiles) => {
  field.value = spelled(tiles, view.cols);
  view.show(tiles, view.cols);
});
function showTyped() {
  const tiles = (field.value.match(/\d+/g) ?? []).map(Number);
  const width = field.value.includes("/") ? tiles.length / field.value.split("/").length : cols;
  const isBoard = tiles.length > 3 && tiles.every((_, tile) => tiles.includes(tile));
  if (isBoard && Number.isInteger(width) && tiles.length % width === 0) view.show(tiles, width);
}
field.value ||= spelled(Array.from({ length: rows * cols }, (_, cell) => (cell + 1) % (rows * cols)), cols);
field.addEventListener("input", showTyped);
showTyped();
