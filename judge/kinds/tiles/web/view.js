// A sliding puzzle, which is `{rows, cols, start, goal}`. Sliding a tile makes a new start.

import { element, tr } from "/static/common.js";

export const help = tr("Tap a tile to slide it, or move the blank with the arrow keys. A solution's arrows are the blank's moves.");
export const tools = () => [];
export const isSolved = ({ start, goal }) => String(start) === String(goal);
export const sizesOf = ({ rows, cols }) => ({ rows, cols, side: rows });

class Board {
  #elements = new Map();
  tiles = [];

  constructor(className, onTile = null) {
    Object.assign(this, { onTile, element: element("div", { className: `board ${className}` }) });
  }

  show(tiles, cols) {
    if (tiles.length !== this.tiles.length || cols !== this.cols) this.#build(tiles.length, cols);
    this.tiles = tiles;
    for (const [tile, button] of this.#elements) {
      const [row, col] = this.placeOf(tile);
      button.style.setProperty("--row", row);
      button.style.setProperty("--col", col);
      if (this.onTile) button.ariaLabel = tr("Tile {tile}, row {row}, column {col}", { tile, row: row + 1, col: col + 1 });
    }
  }

  placeOf(tile) {
    const cell = this.tiles.indexOf(tile);
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  #build(count, cols) {
    this.cols = cols;
    this.element.style.setProperty("--cols", cols);
    this.element.style.setProperty("--rows", count / cols);
    this.#elements.clear();
    for (let tile = 1; tile < count; tile++) {
      const button = element(this.onTile ? "button" : "span", { className: "tile-button", type: "button" }, tile);
      if (this.onTile) button.addEventListener("click", () => this.onTile(tile));
      this.#elements.set(tile, button);
    }
    this.element.replaceChildren(...this.#elements.values());
  }
}

export class View {
  constructor(host, { edit }) {
    Object.assign(this, { edit, board: new Board("large", (tile) => this.#slide(tile)), goal: new Board("small") });
    const goal = element("div", { className: "goal" }, this.goal.element, tr("Goal"));
    host.append(element("div", { className: "tiles" }, this.board.element, goal));
  }

  show(puzzle) {
    this.puzzle = puzzle;
    this.goal.show(puzzle.goal, puzzle.cols);
    this.#display(puzzle.start, false);
  }

  play(track, step) {
    const at = track.style === "path" ? step : step - 1;
    const isBad = at === track.frames.length && Boolean(track.bad);
    const isABoard = isBad && String(track.bad.toSorted()) === String(this.puzzle.goal.toSorted());
    this.#display(isABoard ? track.bad : (track.frames[Math.min(at, track.frames.length - 1)] ?? this.puzzle.start), isBad);
  }

  onArrow([down, right]) {
    const [[row, col], { cols, tiles }] = [this.board.placeOf(0), this.board];
    if (col + right >= 0 && col + right < cols) this.#slide(tiles[(row + down) * cols + col + right]);
  }

  #display(tiles, isBad) {
    this.board.show(tiles, this.puzzle.cols);
    this.board.element.classList.toggle("won", String(tiles) === String(this.puzzle.goal));
    this.board.element.classList.toggle("faulty", isBad);
  }

  #slide(tile) {
    if (!tile) return;
    const [here, blank] = [tile, 0].map((each) => this.board.placeOf(each));
    if (Math.abs(here[0] - blank[0]) + Math.abs(here[1] - blank[1]) !== 1) return;
    this.edit({ ...this.puzzle, start: this.board.tiles.map((each) => (each === tile ? 0 : each || tile)) });
  }
}
