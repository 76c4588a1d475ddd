// A link's token follows its `#`, so that only this script ever sends it, and never in an address.

import { $ } from "./common.js";

function signIn() {
  if (!location.hash) return;
  $("link").value = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  $("link").form.requestSubmit();
}

if (!location.hash) sessionStorage.clear(); // Signing out leads here, and leaves no draft behind.
addEventListener("hashchange", signIn);
signIn();
