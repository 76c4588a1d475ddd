// A form that writes is sent without leaving the page, so that a refusal loses nothing, not even a file.

import { element, HEADERS, inOurLanguage, request, serverIsGone, tr } from "./common.js";
import { forgetDraft, keepDraft, restoreDraft } from "./drafts.js";

const PATIENCE_MILLISECONDS = 400;

/** `fetch` cannot tell how far an upload has come. */
function post(form, button, onUpload) {
  const fields = new FormData(form, button);
  const sending = Object.assign(new XMLHttpRequest(), { responseType: "json" });
  sending.open("POST", inOurLanguage(form.getAttribute("action")));
  for (const [name, value] of Object.entries(HEADERS)) sending.setRequestHeader(name, value);
  sending.upload.onprogress = onUpload;
  sending.send(form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields));
  return new Promise((resolve, reject) => {
    sending.onerror = () => reject(serverIsGone());
    sending.onload = () => {
      if (sending.response?.page) resolve(sending.response);
      else reject(sending.response?.error ? new Error(sending.response.error) : serverIsGone());
    };
  });
}

/** A browser will not send a file that was saved again after it was chosen, and does not say why. */
async function refuseChangedFiles(form) {
  for (const file of [...new FormData(form).values()].filter((each) => each instanceof File && each.name)) {
    await file.slice(0, 1).arrayBuffer().catch(() => {
      throw new Error(tr("{name} has changed since you chose it. Choose it again.", { name: file.name }));
    });
  }
}

/** A bar that shows only once the wait has become noticeable. */
export function waitingBar(after) {
  const [bar, text] = [element("progress"), element("span", { role: "status" }, tr("Working…"))];
  const box = element("div", { className: "note working", hidden: true }, text, bar);
  after.after(box);
  setTimeout(() => (box.hidden = false), PATIENCE_MILLISECONDS);
  addEventListener("pagehide", () => box.remove());
  box.show = (title, done, total) => {
    text.textContent = title || tr("Working…");
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  };
  return box;
}

async function followSteps(form, box) {
  await new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  if (!box.isConnected || box.isOver) return;
  const step = await request(`/progress/${form.elements.once.value}`).then((e) => e.json(), () => ({}));
  if (!box.isUploading) box.show(step.title, step.done, step.total);
  followSteps(form, box);
}

async function send(form, button) {
  const anchor = (button ?? form.querySelector("button")).closest("form > *, .card > *");
  form.querySelector(".refusal")?.remove();
  form.ariaBusy = "true";
  const box = waitingBar(anchor);
  if ("hasSteps" in document.body.dataset) followSteps(form, box);
  try {
    await refuseChangedFiles(form);
    const answer = await post(form, button, ({ loaded, total }) => {
      box.isUploading = loaded < total;
      box.show(box.isUploading && tr("Uploading…"), loaded, box.isUploading && total);
    });
    box.isOver = true;
    if (answer.done) forgetDraft(answer.done);
    location.assign(answer.page);
  } catch (error) {
    const refusal = element("p", { className: "note error refusal", role: "alert" }, error.message);
    box.replaceWith(refusal);
    refusal.scrollIntoView({ block: "nearest" });
    form.ariaBusy = "false";
  }
}

export function restoreDrafts(within) {
  for (const form of within.querySelectorAll("form[data-writes]")) restoreDraft(form);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("writes" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy !== "true") send(form, event.submitter);
});

document.addEventListener("input", ({ target }) => target.form?.matches("[data-writes]") && keepDraft(target.form));

// A page that Back revives has forms that were sent already, and marks that may have moved.
addEventListener("pageshow", (event) => event.persisted && document.querySelector("form[data-writes]") && location.reload());
