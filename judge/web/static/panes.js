// The playground's boards: one for each search, or for a program and the reference.

import { $, element, say, tr } from "./common.js";
import { kind } from "./stage.js";

const MOST_LISTED = 300;

function duration(seconds) {
  return seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms` : `${seconds.toFixed(2)} s`;
}

/** The last position of a track. A bad step or expansion has one of its own. */
export function lengthOf(track) {
  const good = track.style === "path" ? Math.max(track.frames.length - 1, 0) : track.frames.length;
  return good + (track.bad ? 1 : 0);
}

class Pane {
  track = null;

  constructor(options, seek) {
    const part = (tag, className) => element(tag, { className, hidden: true });
    [this.label, this.counts] = [element("h2"), element("span", { className: "counts" })];
    [this.result, this.figures, this.explanation] = [part("p", "result"), part("p", "quiet figures-line"), part("p", "quiet")];
    [this.host, this.steps, this.seek] = [element("div"), part("ol", "steps"), seek];
    const caption = element("figcaption", { className: "spread" }, this.label, this.counts);
    const below = element("div", { className: "below" }, this.result, this.figures, this.explanation, this.steps);
    this.element = element("figure", { className: "pane" }, caption, this.host, below);
    this.view = new kind.View(this.host, options);
    this.result.role = "status";
  }

  load(instance, label, track = null) {
    this.track = track;
    this.view.show(instance);
    this.label.textContent = label;
    this.counts.textContent = "";
    this.result.className = `result ${track?.tone ? `note ${track.tone}` : ""}`;
    say(this.result, track?.result);
    say(this.explanation, track?.explanation);
    const isTimed = typeof track?.seconds === "number";
    say(this.figures, isTimed && tr("{count} expanded, in {time}", { count: track.expanded, time: duration(track.seconds) }));
    this.steps.replaceChildren(...(track?.moves.length ? this.#stepButtons(track) : []));
    this.steps.hidden = !this.steps.children.length;
  }

  #stepButtons({ moves, bad, wasted }) {
    return [tr("Start"), ...moves, ...(bad ? ["✗"] : [])].slice(0, MOST_LISTED).map((name, step) => {
      const className = step > moves.length ? "bad" : step === wasted ? "wasted" : "";
      const button = element("button", { type: "button", className }, step ? element("small", {}, step) : "", name);
      button.addEventListener("click", () => this.seek(step));
      return element("li", {}, button);
    });
  }

  play(position) {
    const { track } = this;
    if (!track) return;
    const step = Math.min(position, lengthOf(track));
    this.view.play(track, step);
    this.steps.querySelectorAll("button").forEach((button, index) => (button.ariaCurrent = index === step ? "step" : null));
    const current = this.steps.children[step];
    if (current) this.steps.scrollTo(current.offsetLeft - this.steps.clientWidth / 2, current.offsetTop - this.steps.clientHeight / 2);
    if (track.style === "path") {
      this.counts.textContent = track.frames.length ? tr("step {step} of {last}", { step, last: lengthOf(track) }) : "";
      return;
    }
    const visited = Math.min(step, track.frames.length);
    const waiting = track.found.slice(0, visited).reduce((sum, found) => sum + found.length - 1, 1);
    this.counts.textContent = tr("{visited} expanded · {waiting} on the frontier", { visited, waiting });
  }
}

export class Panes {
  list = [];
  #chosen = 0;

  constructor(options, seek) {
    Object.assign(this, { options, seek });
  }

  /** Panes are kept where they can be, since one may be in the middle of a stroke. */
  load(instance, entries, areCompared = false) {
    while (this.list.length > entries.length) this.list.pop().element.remove();
    while (this.list.length < entries.length) {
      this.list.push(new Pane(this.options, this.seek));
      $("panes").append(this.list.at(-1).element);
    }
    entries.forEach(({ label, track }, index) => this.list[index].load(instance, label, track));
    $("panes").dataset.count = entries.length;
    $("panes").classList.toggle("compared", areCompared);
    const hasTabs = entries.length > 1 && entries[0].track && !areCompared;
    $("tabs").replaceChildren(...(hasTabs ? entries : []).map((entry, index) => this.#tab(entry, index)));
    this.#choose(Math.min(this.#chosen, entries.length - 1));
  }

  /** A phone has room for one board, so the others are behind tabs. */
  #tab({ label, track }, index) {
    const tab = element("button", { type: "button" }, element("strong", {}, label), element("small", {}, track?.result ?? "…"));
    tab.addEventListener("click", () => this.#choose(index));
    return tab;
  }

  #choose(chosen) {
    this.#chosen = chosen;
    this.list.forEach((pane, index) => pane.element.classList.toggle("chosen", index === chosen));
    [...$("tabs").children].forEach((tab, index) => (tab.ariaPressed = String(index === chosen)));
  }

  play(position) {
    for (const pane of this.list) pane.play(position);
  }
}
