// What is typed into a form is remembered until the form has done its work.

import { element, memory, tr } from "./common.js";

const keyOf = (address) => `draft ${document.body.dataset.user} ${decodeURIComponent(address)}`;
const isTicked = (field) => ["checkbox", "radio"].includes(field.type);
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const fieldsOf = (form) =>
  [...form.querySelectorAll("input, select, textarea")].filter((e) => e.name && !["hidden", "file"].includes(e.type));

function isAsItCame(field) {
  if (isTicked(field)) return field.checked === field.defaultChecked;
  if (!field.options) return field.value === field.defaultValue;
  return field.selectedIndex === Math.max([...field.options].findIndex((each) => each.defaultSelected), 0);
}

/** Only what differs from the page, so that an old draft cannot undo what was stored since. */
export function keepDraft(form) {
  const changed = fieldsOf(form).filter((field) => !isAsItCame(field));
  const draft = Object.fromEntries(changed.map((e) => [nameOf(e), isTicked(e) ? e.checked : e.value]));
  memory.write(keyOf(form.getAttribute("action")), draft);
}

export const draftOf = (form) => memory.read(keyOf(form.getAttribute("action"))) ?? {};

export const forgetDraft = (address) => memory.forget(keyOf(address));

export function restoreDraft(form) {
  const draft = draftOf(form);
  const fields = fieldsOf(form).filter((field) => nameOf(field) in draft);
  for (const field of fields) field[isTicked(field) ? "checked" : "value"] = draft[nameOf(field)];
  const restored = fields.filter((field) => !isAsItCame(field));
  if (!restored.length) return;
  for (const field of restored) field.closest("details")?.setAttribute("open", "");
  const discard = element("a", { href: "" }, tr("Discard it"));
  discard.addEventListener("click", () => forgetDraft(form.getAttribute("action")));
  const note = form.querySelector("[data-when-changed]")?.dataset.whenChanged ?? tr("This is as you left it, and is not saved.");
  form.prepend(element("p", { className: "note draft" }, note, " ", discard));
}
