// A maze as SVG. It is `{cells, start, goal, levels, deadline}`: see `stage.py`.
// A cell is `[row, col]`, with one level below another. On the page the levels lie side by side.

import { element, tr } from "/static/common.js";
import { drawOn } from "./drawing.js";

export { help, tools } from "./drawing.js";

const MOST_LABELLED = 2600;
const OVERLAYS = ["covered", "visited", "frontier", "path", "detour", "ends", "due", "fault", "cursor"];

const squares = (spots) => spots.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
const dots = (spots) => spots.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join("");
const rings = (spots) => spots.map(([x, y]) => `M${x + 0.15} ${y + 0.5}a.35 .35 0 0 0 .7 0a.35 .35 0 0 0 -.7 0`).join("");
const line = (spots) => spots.map(([x, y, level], at) => `${spots[at - 1]?.[2] === level ? "L" : "M"}${x + 0.5} ${y + 0.5}h0`).join("");

export function sizesOf({ cells, levels, deadline }) {
  return { rows: cells.length / levels, side: cells[0].length, cols: cells[0].length, levels, deadline };
}

export class View {
  #layers = {};

  constructor(host, { setup, edit }) {
    this.grounds = new Map(setup.legend.grounds.map((each) => [each.code, each]));
    this.hasGoal = setup.legend.hasGoal;
    this.svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.svg.classList.add("maze");
    this.ground = this.#add(this.svg, "g");
    for (const name of OVERLAYS) this.#layers[name] = this.#add(this.svg, "path", { class: name });
    [this.labels, this.signs] = [this.#add(this.svg, "g"), this.#add(this.svg, "g")];
    this.deadline = element("p", { className: "quiet" });
    host.append(this.svg, this.deadline);
    drawOn(this, edit);
  }

  show(maze) {
    this.maze = maze;
    [this.height, this.cols] = [maze.cells.length / maze.levels, maze.cells[0].length];
    this.across = maze.levels === 4 ? 2 : Math.min(maze.levels, 3);
    this.size = [this.across * (this.cols + 1) - 1, Math.ceil(maze.levels / this.across) * (this.height + 1) - 1];
    this.deadline.textContent = maze.deadline === null ? "" : tr("A route must cost less than {deadline}.", maze);
    this.#drawGround();
    const isOpen = ([row, col]) => this.grounds.get(maze.cells[row][col])?.role !== "wall";
    this.#draw("ends", squares([maze.start, maze.goal].filter(isOpen).map((cell) => this.spotOfCell(cell))));
    this.#mark({});
  }

  play(track, step) {
    const spots = (frames) => frames.filter(Boolean).map((frame) => this.#spotOf(frame));
    const isPath = track.style === "path";
    const isOver = step >= track.frames.length - (isPath ? 1 : 0) + (track.bad ? 1 : 0);
    const faults = isOver ? { fault: spots([track.bad]), due: spots([track.due]) } : {};
    if (isPath) {
      const path = spots(track.frames.slice(0, step + 1));
      return this.#mark({ path, wasted: track.wasted && path.slice(track.wasted - 1, track.wasted + 1), ...faults });
    }
    const visited = spots(track.frames.slice(0, step));
    // With keys a cell holds several states, and is on the frontier while any of them is.
    const waiting = new Map();
    const count = (spot, change) => waiting.set(String(spot), [spot, (waiting.get(String(spot))?.[1] ?? 0) + change]);
    for (const spot of [this.spotOfCell(this.maze.start), ...spots(track.found.slice(0, step).flat())]) count(spot, 1);
    for (const spot of visited) count(spot, -1);
    const frontier = [...waiting.values()].filter(([, left]) => left > 0).map(([spot]) => spot);
    this.#mark({ visited, frontier, path: isOver ? spots(track.route) : [], ...faults });
  }

  /** `[x, y, level]` on the picture. */
  #spotOf([level, row, col]) {
    return [col + (level % this.across) * (this.cols + 1), row + Math.floor(level / this.across) * (this.height + 1), level];
  }

  spotOfCell([row, col]) {
    return this.#spotOf([Math.floor(row / this.height), row % this.height, col]);
  }

  cellAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [right, down] = [Math.floor(x / (this.cols + 1)), Math.floor(y / (this.height + 1))];
    const [row, col] = [Math.floor(y % (this.height + 1)), Math.floor(x % (this.cols + 1))];
    const level = down * this.across + right;
    const isOn = x >= 0 && y >= 0 && right < this.across && level < this.maze.levels && row < this.height && col < this.cols;
    return isOn ? [level * this.height + row, col] : null;
  }

  point(cell) {
    this.#draw("cursor", squares([this.spotOfCell(cell)]));
  }

  #ends() {
    const { start, goal } = this.maze;
    if (!this.hasGoal) return [["S", this.spotOfCell(start)]];
    if (String(start) === String(goal)) return [["SG", this.spotOfCell(start)]];
    return [["S", this.spotOfCell(start)], ["G", this.spotOfCell(goal)]];
  }

  #drawGround() {
    const spots = new Map(this.maze.cells.flat().map((code) => [code, []]));
    this.maze.cells.forEach((codes, row) => codes.forEach((code, col) => spots.get(code).push(this.spotOfCell([row, col]))));
    this.ground.replaceChildren();
    this.labels.replaceChildren();
    for (let level = 0; level < this.maze.levels; level++) {
      const [x, y] = this.#spotOf([level, 0, 0]);
      this.#add(this.ground, "rect", { class: "floor", x, y, width: this.cols, height: this.height });
    }
    const isLabelled = this.maze.cells.length * this.cols <= MOST_LABELLED;
    const ends = this.#ends().map(([, spot]) => String(spot));
    for (const [code, cells] of spots) {
      const { role, symbol } = this.grounds.get(code) ?? { role: "wall" };
      const shade = role === "cost" ? Math.min(code / 9, 1) : 1;
      this.#add(this.ground, "path", { class: `ground-${role}`, d: squares(cells), "fill-opacity": shade });
      if (!symbol || (role === "cost" && !isLabelled)) continue;
      for (const spot of cells) if (!ends.includes(String(spot))) this.#label(this.labels, symbol, spot, `on-${role}`);
    }
  }

  #mark({ visited = [], frontier = [], path = [], wasted = null, fault = [], due = [] }) {
    // A step far off the maze is not drawn; one just off its edge is.
    const isNear = (spot) => this.size.every((size, axis) => spot[axis] >= -1 && spot[axis] <= size);
    const isOff = (spot) => this.size.some((size, axis) => spot[axis] < 0 || spot[axis] >= size);
    const near = fault.filter(isNear);
    const margin = !this.hasGoal || near.some(isOff) ? 1.1 : 0.1;
    this.svg.setAttribute("viewBox", [-margin, -margin, ...this.size.map((each) => each + 2 * margin)].join(" "));
    this.#draw("covered", squares(visited));
    this.#draw("visited", this.labels.children.length > 60 ? "" : dots(visited));
    this.#draw("frontier", rings(frontier));
    this.#draw("path", line(path));
    this.#draw("detour", line(wasted || []));
    this.#draw("due", squares(due));
    this.#draw("fault", squares(near));
    this.signs.replaceChildren();
    const marked = [...near.map((spot) => ["!", spot]), ...due.map((spot) => ["*", spot])];
    const ends = this.#ends().filter(([, spot]) => marked.every(([, other]) => String(other) !== String(spot)));
    for (const [text, spot] of [...ends, ...marked]) this.#label(this.signs, text, spot, text[1] ? "sign long" : "sign");
  }

  #draw(layer, outline) {
    this.#layers[layer].setAttribute("d", outline);
  }

  #label(parent, text, [x, y], className) {
    this.#add(parent, "text", { x: x + 0.5, y: y + 0.5, class: className }).textContent = text;
  }

  #add(parent, tag, attributes = {}) {
    const made = parent.appendChild(document.createElementNS(this.svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }
}
