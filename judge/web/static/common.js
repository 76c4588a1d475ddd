// What every script needs: words in the page's language, elements, and a way to ask the server.

import phrases from "/phrases.js";

export const $ = (id) => document.getElementById(id);

export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function tr(sentence, values = {}) {
  const wording = phrases[document.documentElement.lang][sentence] ?? sentence;
  return wording.replace(/\{(\w+)\}/g, (_, key) => values[key].toLocaleString("en"));
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element with no text is hidden. */
export function say(target, text) {
  target.textContent = text ?? "";
  target.hidden = !text;
}

export const serverIsGone = () => new Error(document.body.dataset.whenGone);

export const HEADERS = {
  "X-Requested-With": "script",
  "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
};

/** With the page's language, which need not be the browser's. */
export function inOurLanguage(address) {
  const url = new URL(address, location);
  url.searchParams.set("lang", document.documentElement.lang);
  return url;
}

/** A body that is no form is sent as JSON. A refusal is thrown, with the server's reason. */
export async function request(address, body) {
  const isJson = body && !(body instanceof URLSearchParams);
  const response = await fetch(inOurLanguage(address), {
    method: body ? "POST" : "GET",
    headers: isJson ? { ...HEADERS, "Content-Type": "application/json" } : HEADERS,
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => Promise.reject(serverIsGone()));
  if (response.ok) return response;
  throw await response.json().then(({ error }) => new Error(error), serverIsGone); // A proxy may have answered.
}

/** What a tab remembers across Back, a reload and a restart of the server. */
export const memory = {
  read: (key) => JSON.parse(sessionStorage.getItem(key)),
  forget: (key) => sessionStorage.removeItem(key),
  write(key, value) {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      sessionStorage.removeItem(key); // It is too large, and an older version would mislead.
    }
  },
};
