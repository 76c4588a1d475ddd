// The teacher's editor. The form holds the very instance that is drawn, and the server solves it.

import { $, say } from "./common.js";
import { draftOf, keepDraft } from "./drafts.js";
import { ask, History, kind, knobsIn, setup, setUpTools } from "./stage.js";

const form = $("editor");
const texts = $("answer").querySelector(".texts");
const history = new History(show);
const view = new kind.View($("board"), { setup, ask, edit: (next, goesOn) => change(next, goesOn) });
let timer;

function show(instance) {
  view.show(instance);
  form.elements.instance.value = JSON.stringify(instance);
  for (const knob of $("sizes").querySelectorAll("[data-knob]")) knob.value = kind.sizesOf(instance)[knob.dataset.knob];
  texts.hidden = true; // The answer was another instance's.
  say($("misfit"), "");
  clearTimeout(timer);
  timer = setTimeout(solve, 200, instance);
}

function change(next, goesOn) {
  history.set(next, goesOn);
  keepDraft(form);
}

async function solve(instance) {
  const found = await ask("answer", { instance }).catch((error) => ({ misfit: error.message }));
  if (instance !== history.now) return;
  say($("misfit"), found.misfit);
  if (found.misfit) return;
  [$("given").textContent, $("due").textContent, texts.hidden] = [found.input, found.answer, false];
  if (setup.showsFrontier) view.play(found.track, Infinity);
}

const resized = () => ask("resize", { instance: history.now, knobs: knobsIn($("sizes")) });

$("sizes").addEventListener("change", async ({ target }) => {
  if (!target.reportValidity()) return;
  form.ariaBusy = "true"; // Until the new size is drawn, Save would send the old one.
  await resized().then(change, (error) => say($("misfit"), error.message));
  form.ariaBusy = "false";
});
$("undo").addEventListener("click", () => keepDraft(form));

setUpTools(true);
const drawn = draftOf(form).instance;
history.set(drawn ? JSON.parse(drawn) : await resized());
if (!drawn) form.elements.instance.defaultValue = form.elements.instance.value;
