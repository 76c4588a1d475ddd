// A link's token follows its `#`, so that only this script ever sends it, and never in an address.

import { $ } from "./common.js";

function signIn() {
  if (!location.hash) return;
  $("link").value = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  $("link").form.requestSubmit();
}

sessionStorage.clear(); // The next student at this computer must not find the last one's drafts.
addEventListener("hashchange", signIn);
signIn();
