// Asking the server, and what the playgrounds share. All solving is done there.

export const $ = (id) => document.getElementById(id);

export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export async function ask(path, body) {
  const token = document.querySelector("meta[name=csrf-token]").content;
  const response = await fetch(`/play/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": token },
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new Error("The server has stopped.")));
  const answer = await response.json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** Runs `work` in place of a submit, one at a time, and shows its error in the form. */
export function onSubmit(form, work) {
  const alert = form.querySelector("[role=alert]");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    alert.hidden = true;
    try {
      await work(event.submitter);
    } catch (error) {
      alert.textContent = error.message;
      alert.hidden = false;
    }
    form.ariaBusy = "false";
  });
}

export const numberIn = (input) => (input.value === "" ? null : input.valueAsNumber);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function duration(seconds) {
  return seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.01 ? 2 : 0)} ms` : `${seconds.toFixed(2)} s`;
}

export const verdictOf = (played) => `${played.verdict === "AC" ? "✓" : "✗"} ${played.verdict}: ${played.message}`;

/** Keeps the text for the student's program in step with the instance and the format. */
export function inputKeeper(instance) {
  let latest = 0;
  async function update() {
    const mine = ++latest;
    $("replay").querySelector("[role=alert]").hidden = true; // It was about the input before.
    const answer = await ask("input", { format: $("format").value, instance: instance() }).catch((error) => ({
      note: error.message,
    }));
    if (mine === latest) $("input").value = answer.input ?? answer.note;
  }
  $("format").addEventListener("change", update);
  return update;
}
