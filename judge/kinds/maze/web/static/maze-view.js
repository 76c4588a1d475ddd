import { ARROWS } from "/static/common.js";

const LAYERS = ["floor", "covered", "lines", "walls", "visited", "frontier", "path", "ends", "fault", "cursor"];

const squares = (cells) => cells.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
const dots = (cells) => cells.map(([row, col]) => `M${col + 0.5} ${row + 0.5}h0`).join("");
const rings = (cells) =>
  cells.map(([row, col]) => `M${col + 0.2} ${row + 0.5}a.3 .3 0 0 0 .6 0a.3 .3 0 0 0 -.6 0`).join("");
const line = (cells) => cells.map(([row, col], at) => `${at ? "L" : "M"}${col + 0.5} ${row + 0.5}`).join("");
const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** A maze as SVG. A maze is `{rows, start, goal}`, with each row a string of `.` and `#`. */
export class MazeView {
  #parts = {};

  constructor(svg) {
    this.svg = svg;
    for (const name of [...LAYERS, "S", "G", "!"]) {
      const isLayer = LAYERS.includes(name);
      const part = document.createElementNS(svg.namespaceURI, isLayer ? "path" : "text");
      if (isLayer) part.classList.add(name);
      this.#parts[name] = svg.appendChild(part);
    }
  }

  show(maze) {
    this.maze = maze;
    const [rows, cols] = [maze.rows.length, maze.rows[0].length];
    const cells = maze.rows.flatMap((text, row) => [...text].map((_, col) => [row, col]));
    const across = maze.rows.map((_, row) => `M0 ${row}h${cols}`).slice(1);
    const down = [...maze.rows[0]].map((_, col) => `M${col} 0v${rows}`).slice(1);
    this.#frame([]);
    this.#draw("floor", `M0 0h${cols}v${rows}H0z`);
    this.#draw("lines", [...across, ...down].join(""));
    this.#draw("walls", squares(cells.filter((cell) => this.isWall(cell))));
    this.#draw("ends", squares([maze.start, maze.goal].filter((cell) => !this.isWall(cell))));
    this.#label("S", maze.start);
    this.#label("G", same(maze.start, maze.goal) ? null : maze.goal);
    this.mark({});
  }

  mark({ visited = [], frontier = [], path = [], fault = null }) {
    // A step far off the maze is not drawn; one just off its edge is.
    const sizes = [this.maze.rows.length, this.maze.rows[0].length];
    const near = fault?.every((at, axis) => at >= -1 && at <= sizes[axis]) ? [fault] : [];
    this.#frame(near);
    this.#draw("covered", squares(visited));
    this.#draw("visited", dots(visited));
    this.#draw("frontier", rings(frontier));
    this.#draw("path", line(path));
    this.#draw("fault", squares(near));
    this.#label("!", near[0]);
  }

  point(cell) {
    this.#draw("cursor", squares([cell]));
  }

  isWall([row, col]) {
    return this.maze.rows[row][col] === "#";
  }

  #frame(cells) {
    const margin = cells.some(([row, col]) => !this.maze.rows[row]?.[col]) ? 1.1 : 0.1;
    const size = [this.maze.rows[0].length, this.maze.rows.length].map((each) => each + 2 * margin);
    this.svg.setAttribute("viewBox", [-margin, -margin, ...size].join(" "));
  }

  #draw(layer, outline) {
    this.#parts[layer].setAttribute("d", outline);
  }

  #label(letter, cell) {
    const text = this.#parts[letter];
    text.textContent = cell ? letter : "";
    text.setAttribute("x", (cell?.[1] ?? 0) + 0.5);
    text.setAttribute("y", (cell?.[0] ?? 0) + 0.5);
  }
}

function withCell(maze, [row, col], symbol) {
  const text = maze.rows[row];
  return { ...maze, rows: maze.rows.with(row, text.slice(0, col) + symbol + text.slice(col + 1)) };
}

/** Lets a view be drawn on, by pointer or keyboard. Without `#tools` on the page, the ends stay. */
export function makeDrawable(view, onChange) {
  const { svg } = view;
  let cursor = [0, 0];
  let ink = null;
  const chosenTool = () => document.querySelector("#tools :checked")?.value ?? "wall";

  function apply(tool, cell) {
    const { maze } = view;
    if (tool !== "wall") onChange({ ...withCell(maze, cell, "."), [tool]: cell });
    else if (!same(cell, maze.start) && maze.rows[cell[0]][cell[1]] !== ink) onChange(withCell(maze, cell, ink));
    moveTo(cell);
  }

  function moveTo(cell) {
    cursor = cell;
    view.point(cell);
    const what = same(cell, view.maze.start) ? "the start" : view.isWall(cell) ? "wall" : "open";
    svg.ariaLabel = `Maze to draw on. Row ${cell[0]}, column ${cell[1]}: ${what}`;
  }

  function cellAt(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const cell = [Math.floor(at.y), Math.floor(at.x)];
    return view.maze?.rows[cell[0]]?.[cell[1]] ? cell : null;
  }

  const clamped = ([row, col]) => [
    Math.min(Math.max(row, 0), view.maze.rows.length - 1),
    Math.min(Math.max(col, 0), view.maze.rows[0].length - 1),
  ];

  Object.assign(svg, { tabIndex: 0, role: "application", ariaLabel: "Maze to draw on" });
  svg.addEventListener("focus", () => view.maze && moveTo(clamped(cursor)));
  svg.addEventListener("pointerdown", (event) => {
    const cell = cellAt(event);
    if (!cell || event.button) return;
    svg.setPointerCapture(event.pointerId);
    ink = view.isWall(cell) ? "." : "#";
    apply(chosenTool(), cell);
  });
  svg.addEventListener("pointermove", (event) => {
    const cell = svg.hasPointerCapture(event.pointerId) && cellAt(event);
    // A quick drag skips cells, which would leave gaps in a wall.
    while (cell && !same(cell, cursor)) {
      const next = cursor.map((at, axis) => at + Math.sign(cell[axis] - at));
      apply(chosenTool(), chosenTool() === "wall" ? next : cell);
    }
  });
  svg.addEventListener("keydown", (event) => {
    const ends = document.getElementById("tools") ? { s: "start", g: "goal" } : {};
    const tool = { " ": chosenTool(), ...ends }[event.key.toLowerCase()];
    if (!view.maze || event.ctrlKey || event.metaKey || event.altKey || !(tool || event.key in ARROWS)) return;
    event.preventDefault();
    ink = view.isWall(clamped(cursor)) ? "." : "#";
    if (tool) apply(tool, clamped(cursor));
    else moveTo(clamped(cursor.map((at, axis) => at + ARROWS[event.key][axis])));
  });
}
