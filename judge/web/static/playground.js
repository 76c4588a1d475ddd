// The playground, for every kind. All solving is done on the server.

import { $, ARROWS, element, memory, say, tr } from "./common.js";
import { lengthOf, Panes } from "./panes.js";
import { Player } from "./player.js";
import { waitingBar } from "./sending.js";
import { ask, History, kind, knobsIn, setup, setUpTools } from "./stage.js";

const KEPT = `playground ${setup.actions} ${setup.format}`; // An edit of the format begins anew.

let remark = null;
let isTyped = false; // The box holds something that is not on the board yet.
let timer;

// What is played: the instance, the one that Reset returns to, and the moves that were made by hand since.
const history = new History(show);
const player = new Player((position) => panes.play(position));
const panes = new Panes({ setup, ask, edit, walked }, (step) => player.seek(step));

const chosen = () => [...$("search").querySelectorAll(":checked")];
const labelOf = (box) => box.parentElement.textContent;
const begin = (instance) => history.set({ instance, origin: instance, moves: 0, isHelped: false });

function edit(instance, goesOn) {
  const { origin, moves, isHelped } = history.now;
  const followsATrack = panes.list.some((pane) => pane.track) && player.position > 0;
  history.set({ instance, origin, moves: moves + 1, isHelped: isHelped || followsATrack }, goesOn);
}

function note(text, tone = "warning") {
  say($("note"), text);
  $("note").className = `note ${tone}`;
}

function walked({ moves, isGoal, isHelped }) {
  $("reset").disabled = !moves;
  if (!isGoal || !moves) return note(remark);
  if (isHelped) return note(tr("That is the goal, with some help. Moves of your own: {moves}.", { moves }), "success");
  note(tr("Solved. Well done! Moves: {moves}.", { moves }), "success");
}

function show({ instance, moves, isHelped }) {
  [remark, isTyped] = [null, false];
  const labels = setup.showsFrontier && chosen().length ? chosen().map(labelOf) : [""];
  player.load(0);
  panes.load(instance, labels.map((label) => ({ label })));
  $("stage").classList.remove("playing");
  for (const alert of document.querySelectorAll("main [role=alert]")) alert.hidden = true;
  walked({ moves, isHelped, isGoal: kind.isSolved?.(instance) });
  remember();
  clearTimeout(timer);
  timer = setTimeout(describe, 120); // Not for each cell of a drag.
}

function remember() {
  memory.write(KEPT, { now: history.now, typed: isTyped && $("input").value, output: $("output")?.value });
}

async function describe() {
  const { now } = history;
  const about = await ask("describe", { instance: now.instance, search: $("asked")?.value }).catch((e) => ({ misfit: e.message }));
  if (now !== history.now) return;
  if (!isTyped) $("input").value = about.text ?? "";
  say($("misfit"), about.misfit);
  if ((remark = about.remark) && $("note").hidden) note(remark);
}

/** Whatever is done next is done to what the box shows, even if its button was not pressed. */
async function takeTyped() {
  if (!isTyped) return;
  const { instances, count, notes, search } = await ask("read", { text: $("input").value });
  if (search && $("asked")) $("asked").value = search;
  begin(instances[0]);
  const choices = instances.map((instance, index) => {
    const button = element("button", { type: "button", className: "small" }, index + 1);
    button.addEventListener("click", () => begin(instance));
    return button;
  });
  const several = count > 1 ? [tr("The text holds {count}, and the first is shown. Choose one:", { count }), ...choices] : [];
  $("several").replaceChildren(...notes.map((text) => element("p", { className: "note" }, text)), ...several);
}

function present(tracks, areCompared = false) {
  panes.load(history.now.instance, tracks.map((track) => ({ label: track.label, track })), areCompared);
  const last = Math.max(...tracks.map(lengthOf));
  player.load(last, setup.showsFrontier ? Math.max(8, last / 12) : 2.5);
  $("stage").classList.add("playing");
  $("reset").disabled = false;
  note(remark);
  $("stage").scrollIntoView({ block: "nearest" });
  player.play();
}

/** Runs `work` in place of a submit, one at a time, and shows its error in the form. */
function onSubmit(form, work) {
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    const alert = form.querySelector("[role=alert]");
    const box = waitingBar(alert);
    [form.ariaBusy, alert.hidden] = ["true", true];
    await work(event.submitter).catch((error) => say(alert, error.message));
    box.remove();
    form.ariaBusy = "false";
  });
}

onSubmit($("search"), async () => {
  if (!chosen().length) throw new Error(tr("Choose at least one search."));
  await takeTyped();
  const { now } = history;
  const limit = $("limit").value === "" ? null : $("limit").valueAsNumber;
  const tracks = [];
  // One after another, so that none slows another down.
  for (const box of chosen()) tracks.push(await ask("search", { instance: now.instance, search: box.value, limit }));
  if (now === history.now) present(tracks);
});

onSubmit($("random"), async () => {
  begin(await ask("random", { knobs: knobsIn($("random")) }));
  $("several").replaceChildren();
  $("stage").scrollIntoView({ block: "nearest" });
});

onSubmit($("typed"), async () => {
  await takeTyped();
  if (!$("several").children.length) $("stage").scrollIntoView({ block: "nearest" });
});

onSubmit($("replay"), async (button) => {
  await takeTyped();
  const asked = { instance: history.now.instance, text: $("output").value, search: $("asked")?.value };
  const { tracks, expected } = await ask(button?.value ?? "replay", asked);
  present(tracks, tracks.length > 1);
  if (!expected) return;
  note(tr("A right answer looks like this:"), "");
  $("note").append(element("pre", { tabIndex: 0 }, expected));
});

$("search").addEventListener("change", ({ target }) => target.name === "search" && !isTyped && history.now && show(history.now));
$("reset").addEventListener("click", () => begin(history.now.origin));
$("asked")?.addEventListener("change", describe);
$("output")?.addEventListener("input", remember);
$("input").addEventListener("input", () => {
  isTyped = true;
  remember();
});

document.addEventListener("keydown", (event) => {
  const isOurs = event.key in ARROWS && !event.altKey && !event.ctrlKey && !event.metaKey;
  const view = panes.list.find((pane) => pane.element.matches(".chosen"))?.view;
  if (!isOurs || !view?.onArrow || event.target.matches("input, select, textarea")) return;
  event.preventDefault();
  view.onArrow(ARROWS[event.key]);
});

setUpTools(false);
const kept = memory.read(KEPT);
if (kept?.now) {
  history.set(kept.now);
  if ($("output")) $("output").value = kept.output ?? "";
  if (kept.typed) [$("input").value, isTyped] = [kept.typed, true];
  remember();
} else {
  await ask("random", { knobs: knobsIn($("random")) }).then(begin, (error) => note(error.message, "error"));
}
$("random").ariaBusy = "false";
