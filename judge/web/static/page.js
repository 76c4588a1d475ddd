// What every page has.

import { element, tr } from "./common.js";
import { followGrading, includeWhenInSight, mirrorForms, showFault } from "./live.js";
import { restoreDrafts, waitingBar } from "./sending.js";
import "./zoom.js";

const all = (selector) => document.querySelectorAll(selector);

restoreDrafts(document);
mirrorForms();
includeWhenInSight();
followGrading();

document.querySelector("a[data-fetch]")?.click();
showFault();

document.addEventListener("click", ({ target }) => target.matches("a[data-slow]") && waitingBar(target.closest(".scrolls")));

for (const form of all("[data-submits-on-change]")) form.addEventListener("change", () => form.requestSubmit());

// Enter presses a form's first button, which may belong to another part of the form.
for (const part of all("[data-own-button]")) {
  part.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input:not([type=file])")) return;
    event.preventDefault();
    part.querySelector("button").click();
  });
}

// A time needs a zone. The browser's is put where the teacher sees it, and can change it.
for (const zone of all("[data-zone-of]")) {
  zone.form.elements[zone.dataset.zoneOf].addEventListener("input", () => {
    zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  });
}

// The browser's own control is in the browser's language, which need not be the page's.
for (const input of all("input[type=file]")) {
  const names = element("span");
  const show = () => (names.textContent = [...input.files].map((file) => file.name).join(", "));
  const picker = element("span", { className: "picker" }, element("span", { className: "button", ariaHidden: "true" }, tr("Choose…")), names);
  input.before(picker);
  picker.append(input);
  addEventListener("pageshow", show);
  input.addEventListener("change", show);
}

for (const input of all("input[data-largest]")) {
  input.addEventListener("change", () => {
    const fits = [...input.files].reduce((sum, file) => sum + file.size, 0) <= input.dataset.largest * 2 ** 20;
    input.setCustomValidity(fits ? "" : input.dataset.whenLarger);
  });
}
