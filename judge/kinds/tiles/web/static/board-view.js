/** A sliding puzzle on the page. With `onMove`, its tiles can be slid. */
export class BoardView {
  #elements = new Map();
  tiles = [];

  constructor(element, onMove = null) {
    Object.assign(this, { element, onMove });
  }

  show(tiles, cols = Math.round(Math.sqrt(tiles.length))) {
    if (tiles.length !== this.tiles.length || cols !== this.cols) this.#build(tiles.length, cols);
    this.tiles = tiles;
    tiles.forEach((tile, cell) => {
      const [row, col] = this.#place(cell);
      const element = this.#elements.get(tile);
      if (!element) return;
      element.style.setProperty("--row", row);
      element.style.setProperty("--col", col);
      if (this.onMove) element.ariaLabel = `Tile ${tile}, row ${row + 1}, column ${col + 1}`;
    });
  }

  moveBlank([down, right]) {
    const [row, col] = this.#place(this.tiles.indexOf(0));
    if (col + right < 0 || col + right >= this.cols) return;
    this.#slide(this.tiles[(row + down) * this.cols + col + right]);
  }

  #place(cell) {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  #slide(tile) {
    if (!tile) return;
    const [here, blank] = [tile, 0].map((each) => this.#place(this.tiles.indexOf(each)));
    if (Math.abs(here[0] - blank[0]) + Math.abs(here[1] - blank[1]) !== 1) return;
    this.onMove(this.tiles.map((each) => (each === tile ? 0 : each || tile)));
  }

  #build(count, cols) {
    this.cols = cols;
    this.element.style.setProperty("--cols", cols);
    this.element.style.setProperty("--rows", count / cols);
    this.#elements.clear();
    for (let tile = 1; tile < count; tile++) {
      const element = document.createElement(this.onMove ? "button" : "span");
      Object.assign(element, { className: "tile-button", textContent: tile, type: "button" });
      if (this.onMove) element.addEventListener("click", () => this.#slide(tile));
      this.#elements.set(tile, element);
    }
    this.element.replaceChildren(...this.#elements.values());
  }
}

export function spelled(tiles, cols = Math.round(Math.sqrt(tiles.length))) {
  return tiles.map((tile, cell) => (cell && cell % cols === 0 ? `/ ${tile}` : tile)).join(" ");
}
