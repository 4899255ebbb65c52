// Sends the pegboard's moves, one at a time, and shows the board that results.

import { refresh, release } from "./live.js";
import { pack, send } from "./send.js";
import { ignoreSecondTap } from "./taps.js";

const RETRY_EVERY = 2000;
let isSending = false;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches(".move")) {
    return;
  }
  event.preventDefault();
  if (!isSending) {
    setSending(true);
    ignoreSecondTap();
    await makeMove(form, event.submitter);
    setSending(false);
  }
});

async function makeMove(form, button) {
  const parcel = { ...pack(form), url: location.pathname };
  Object.assign(parcel.fields, document.getElementById("sequence").dataset);
  if (button?.name) {
    parcel.fields[button.name] = button.value;
  }
  const outcome = await sendUntilAnswered(parcel, form);
  if (outcome.state === "saved") {
    putAway(form);
  }
  await refresh();
  showFault(form, outcome.detail ?? "");
}

async function sendUntilAnswered(parcel, form) {
  let outcome = await send(parcel);
  while (outcome.state === "unsent") {
    showFault(form, "Not saved yet. It will go as soon as the site answers.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_EVERY));
    outcome = await send(parcel);
  }
  return outcome;
}

function putAway(form) {
  form.reset();
  release(form);
  const drawer = form.closest("details");
  if (drawer) {
    drawer.open = false;
    scrollTo(0, 0);
  }
}

/** Beside the form's own button where it has a place for one, and otherwise above the controls. */
function showFault(form, sentence) {
  document.querySelectorAll(".fault").forEach((fault) => fault.replaceChildren());
  const own = form.isConnected ? form.querySelector(".fault") : null;
  (own ?? document.getElementById("move-fault")).textContent = sentence;
}

function setSending(state) {
  isSending = state;
  document.getElementById("controls").classList.toggle("sending", state);
}
