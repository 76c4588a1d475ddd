// The parts of a page that change after it has loaded.

import { $, request, tr } from "./common.js";
import { restoreDrafts } from "./sending.js";

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Every part that is marked as live is replaced, but for one with a form that is being sent. */
export async function refresh() {
  const text = await (await request(location.href)).text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (!next || part.querySelector("[aria-busy=true]")) continue;
    part.replaceWith(next);
    restoreDrafts(next);
  }
}

export function showFault() {
  if ($("fault")) $("fault").closest(".source").scrollTop = $("fault").offsetTop - 120;
}

export async function followGrading() {
  let seen = "";
  while ($("activity")?.dataset.source) {
    try {
      const { running, done, explaining } = await (await request($("activity").dataset.source)).json();
      const now = String([running, done, explaining]);
      const began = performance.now();
      if (now !== seen) await refresh();
      seen = now;
      // A large class's page takes a while to make, and the grading needs the cores more.
      await pause(Math.max(600, 5 * (performance.now() - began)));
    } catch {
      const status = $("activity").querySelector("[role=status]");
      status.textContent = tr("The server has stopped. Start it again, and the grading goes on.");
      seen = "";
      await pause(2000);
    }
  }
}

async function fill(part, address, body) {
  const mine = (part.latest = Symbol());
  part.ariaBusy = "true";
  const html = await request(address, body).then((e) => e.text(), (error) => error);
  if (mine !== part.latest) return;
  if (html instanceof Error) part.textContent = html.message;
  else part.innerHTML = html;
  part.ariaBusy = "false";
}

export function includeWhenInSight() {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((each) => each.isIntersecting)) {
      observer.unobserve(target);
      fill(target, target.dataset.include);
    }
  }, { rootMargin: "300px" });
  for (const part of document.querySelectorAll("[data-include]")) observer.observe(part);
}

/** A part that shows what a form would give. Code is sent only once its field is left, since it is run. */
export function mirrorForms() {
  for (const part of document.querySelectorAll("[data-mirrors]")) {
    const form = $(part.dataset.mirrors);
    const update = () => fill(part, part.dataset.source, new URLSearchParams(new FormData(form)));
    let timer;
    form.addEventListener("input", ({ target }) => {
      part.ariaBusy = "true";
      clearTimeout(timer);
      if (!("whenLeft" in target.dataset)) timer = setTimeout(update, 350);
    });
    form.addEventListener("focusout", ({ target }) => "whenLeft" in target.dataset && update());
    update();
  }
}
