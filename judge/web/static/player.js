import { $, tr } from "./common.js";

/** Play, pause, step and speed, over the positions from 0 to `last`. */
export class Player {
  #timer = null;
  position = 0;

  constructor(show) {
    this.show = show;
    $("play").addEventListener("click", () => (this.#timer ? this.pause() : this.play()));
    $("back").addEventListener("click", () => this.seek(this.position - 1));
    $("forward").addEventListener("click", () => this.seek(this.position + 1));
    $("position").addEventListener("input", () => this.seek($("position").valueAsNumber));
    this.load(0);
  }

  /** `rate` is in positions a second, at the usual speed. */
  load(last, rate = 1) {
    this.pause();
    Object.assign(this, { last, rate, position: 0 });
    Object.assign($("position"), { max: last, value: 0 });
    for (const id of ["play", "back", "forward", "position"]) $(id).disabled = last === 0;
  }

  seek(position) {
    this.pause();
    this.#go(position);
  }

  play() {
    this.pause();
    this.#go(this.position === this.last ? 0 : this.position);
    if (this.last === 0) return;
    $("play").textContent = tr("Pause");
    this.#schedule();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = null;
    $("play").textContent = tr("Play");
  }

  #go(position) {
    this.position = $("position").value = Math.min(Math.max(position, 0), this.last);
    this.show(this.position);
  }

  #schedule() {
    const rate = this.rate * $("speed").value;
    const stride = Math.ceil(rate / 30);
    this.#timer = setTimeout(() => {
      this.#go(this.position + stride);
      if (this.position === this.last) this.pause();
      else this.#schedule();
    }, (1000 * stride) / rate);
  }
}
