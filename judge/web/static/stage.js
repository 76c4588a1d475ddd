// What the playground and the editor of cases share: the kind's view, and the instance with its past.
//
// A view's module exports `help`, `tools(setup, isEditor)` and a class `View`:
//   new View(host, { setup, edit, ask, walked })   `edit(instance, goesOn)` reports a change by hand
//   show(instance)                                 draws it with no search on it
//   play(track, step)                              draws one moment of a track; see `playing.Track`

import { $, request } from "./common.js";

const MOST_UNDONE = 200;

export const setup = JSON.parse($("stage").dataset.setup);
export const kind = await import(setup.view);

export const ask = async (action, body) => (await request(`${setup.actions}/${action}`, body)).json();

export function knobsIn(part) {
  const valueOf = (knob) => (knob.type === "number" ? knob.valueAsNumber : knob.value);
  return Object.fromEntries([...part.querySelectorAll("[data-knob]")].map((e) => [e.dataset.knob, valueOf(e)]));
}

export function setUpTools(isEditor) {
  $("tools").replaceChildren(...kind.tools(setup, isEditor));
  $("help").textContent = kind.help;
}

export class History {
  #past = [];
  now = null;

  constructor(onChange) {
    this.onChange = onChange;
    $("undo").addEventListener("click", () => this.#become(this.#past.pop()));
  }

  /** A change that `goesOn` from the last, as each cell of one stroke does, is undone with it. */
  set(next, goesOn = false) {
    if (this.now && !goesOn) this.#past = [...this.#past.slice(-MOST_UNDONE), this.now];
    this.#become(next);
  }

  #become(next) {
    this.now = next;
    $("undo").disabled = !this.#past.length;
    this.onChange(next);
  }
}
