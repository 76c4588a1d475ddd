// A student's form for a program, and the wait for a check.

import { $, request, serverIsGone, tr } from "./common.js";
import { keepDraft } from "./drafts.js";
import { pause, refresh, showFault } from "./live.js";

const form = $("program");

/** Only the chosen way's fields are shown, and only they are sent. */
function showWay() {
  for (const part of form.querySelectorAll("fieldset[data-way]")) {
    part.hidden = part.disabled = part.dataset.way !== form.elements.way.value;
  }
}

/** It asks often at first, and ever more rarely, so that a long queue does not load the site. */
async function awaitResult() {
  const began = performance.now();
  while ($("waiting")) {
    await pause(Math.min(Math.max((performance.now() - began) / 12, 80), 3000));
    try {
      const { ahead } = await (await request($("waiting").dataset.source)).json();
      if (ahead === null) await refresh();
      else $("place").textContent = ahead ? tr("Checks before yours: {ahead}.", { ahead }) : tr("Your program is being built and run.");
    } catch (error) {
      $("place").textContent = error.message === serverIsGone().message ? tr("The site does not answer. Your check is kept.") : error.message;
      await pause(2000);
    }
  }
  showFault();
}

if (form) {
  const { language } = form.elements;
  const last = localStorage.getItem("language");
  if (!language.value && [...language.options].some((each) => each.value === last)) language.value = last;
  language.addEventListener("change", () => localStorage.setItem("language", language.value));
  form.addEventListener("change", showWay);
  form.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  form.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    [form.elements.way.value, form.elements.files.files] = ["upload", event.dataTransfer.files];
    form.elements.files.dispatchEvent(new Event("change", { bubbles: true }));
    keepDraft(form);
  });
  showWay();
}
awaitResult();
