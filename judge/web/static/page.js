// What every page has: confirmations, a guard against double submits, and live progress.

for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => confirm(form.dataset.confirm) || event.preventDefault());
}

for (const form of document.querySelectorAll("form[data-busy]")) {
  form.addEventListener("submit", (event) => {
    if (form.ariaBusy === "true") event.preventDefault();
    form.ariaBusy = "true";
  });
  addEventListener("pageshow", () => (form.ariaBusy = "false"));
}

// Enter presses a form's first button, which may belong to another part of the form.
for (const part of document.querySelectorAll("[data-own-button]")) {
  part.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input:not([type=file])")) return;
    event.preventDefault();
    part.querySelector("button").click();
  });
}

for (const input of document.querySelectorAll("input[data-largest]")) {
  input.addEventListener("change", () => {
    const fits = (input.files[0]?.size ?? 0) <= input.dataset.largest * 2 ** 20;
    input.setCustomValidity(fits ? "" : "This is past the limit. Use `judge grade` for it.");
  });
}

async function follow(activity) {
  const [bar, status] = activity.querySelectorAll("progress, [role=status]");
  let now;
  try {
    const response = await fetch(activity.dataset.source);
    if (!response.ok) throw new Error();
    now = await response.json();
  } catch {
    status.textContent = "The server has stopped. Start it again and open its new link: it goes on.";
    return;
  }
  if (!now.running) {
    // A reload would lose what the teacher is typing, or post a form again.
    const typed = [...document.querySelectorAll("main input")].some((e) => e.value !== e.defaultValue);
    if (typed || location.pathname.endsWith("/replay")) status.textContent = "Finished.";
    else location.reload();
    return;
  }
  if (now.total) {
    Object.assign(bar, { max: now.total, value: now.done });
    status.textContent = `${now.done} of ${now.total} · ${now.latest}`;
  }
  setTimeout(follow, 700, activity);
}

const activity = document.getElementById("activity");
if (activity) follow(activity);
