// A small puzzle: its state as rows of cells, and a button for each move that can be made.

import { element, tr } from "./common.js";

export const help = tr("Press a move to make it. A search begins at the start.");
export const tools = () => [];

/** Cells with one capital letter belong together, as the squares of a vehicle do. */
function cellOf(text, before) {
  const cell = element("td", { className: text === "." || !text ? "bare" : text !== before ? "moved" : "" }, text === "." ? "" : text);
  if (/^[A-Z]$/.test(text)) cell.style.background = `hsl(${((text.charCodeAt(0) - 88) * 47) % 360} 75% ${text === "X" ? 66 : 84}%)`;
  return cell;
}

export class View {
  #made = [];

  constructor(host, { ask, walked }) {
    Object.assign(this, { ask, walked, table: element("table", { className: "state" }), moves: element("div", { className: "moves" }) });
    this.given = element("p", { className: "given code" });
    host.append(this.given, this.table, this.moves);
  }

  show(instance) {
    this.instance = instance;
    // The first line of an input tells what is sought, unless it is just a row of the picture.
    const [first] = instance.text.split("\n");
    this.given.textContent = first === instance.start[0].join("") ? "" : first;
    this.#draw(instance.start);
    this.#walk([]);
  }

  play(track, step) {
    this.#made = null;
    this.moves.replaceChildren();
    const at = track.style === "path" ? step : step - 1;
    const frames = [...track.frames, ...(track.bad ? [track.bad] : [])];
    this.#draw(frames[at] ?? this.instance.start, frames[at - 1]);
    this.table.classList.toggle("faulty", at === track.frames.length && Boolean(track.bad));
  }

  async #walk(made) {
    this.#made = made;
    const position = await this.ask("walk", { instance: this.instance, moves: made }).catch(() => null);
    if (!position || made !== this.#made) return;
    this.#draw(position.frame, made.length ? this.frame : undefined);
    this.moves.replaceChildren(...(position.is_goal ? [] : position.moves).map((name) => {
      const button = element("button", { type: "button" }, name);
      button.addEventListener("click", () => this.#walk([...made, name]));
      return button;
    }));
    if (made.length) this.walked({ moves: made.length, isGoal: position.is_goal });
  }

  #draw(frame, before = frame) {
    this.frame = frame;
    const rows = frame.map((cells, row) => element("tr", {}, ...cells.map((text, col) => cellOf(text, before[row]?.[col]))));
    this.table.replaceChildren(...rows);
    this.table.classList.remove("faulty");
    this.table.style.setProperty("--side", Math.max(frame.length, frame[0].length, 3));
  }
}
