// Sends the pegboard's moves, one at a time, and shows the board that results.

import { release } from "./live-parts.js";
import { refresh } from "./live.js";
import { pack, send } from "./send.js";
import { keep, recall } from "./storage.js";
import { ignoreSecondTap } from "./taps.js";

const RETRY_EVERY = 2000;
const UNSENT = `skunkline-move:${location.pathname}`;
const SETTLES_IN = 500;
let isSending = false;
let question = sequence().question;
let places = new Map();

// The tap that opened this page may have been the first of two.
settleFormsThatMoved();
resumeUnsentMove();

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches(".move")) {
    return;
  }
  event.preventDefault();
  if (!isSending && !isCallStillWanted(form)) {
    setSending(true);
    ignoreSecondTap();
    await makeMove(form, event.submitter);
    setSending(false);
  }
});

document.addEventListener("live:updated", () => {
  if (question !== sequence().question) {
    question = sequence().question;
    releaseAll();
  }
  settleFormsThatMoved();
});

/** Any other move gives up the call, and one that is typed may only be waiting for its button. */
function isCallStillWanted(form) {
  const box = (form.closest(".answer") ?? document).querySelector(".answer [name=points]");
  const isLeftOut = Boolean(box?.value) && box.form !== form;
  return isLeftOut && !confirm(`Go on, and give up your muggins call for ${box.value}?`);
}

async function makeMove(form, button) {
  const parcel = { ...pack(form), url: location.pathname };
  // Any other form goes with the number of the board that it was rendered for.
  if (form.querySelector("[name=seq][data-not-compared]")) {
    parcel.fields.seq = sequence().seq ?? parcel.fields.seq;
  }
  if (button?.name) {
    parcel.fields[button.name] = button.value;
  }
  await deliver(parcel, form);
}

/** A move that had not been answered when the page was left is still sent, or refused aloud. */
async function resumeUnsentMove() {
  const parcel = recall("localStorage", UNSENT);
  if (parcel && document.getElementById("controls")) {
    setSending(true);
    await deliver(parcel, document.createElement("form"));
    setSending(false);
  }
}

async function deliver(parcel, form) {
  keep("localStorage", UNSENT, parcel);
  const outcome = await sendUntilAnswered(parcel, form);
  keep("localStorage", UNSENT, null);
  if (outcome.state === "saved") {
    putAway(form);
  }
  releaseAll();
  await refresh();
  showFault(form, outcome.detail ?? "");
}

async function sendUntilAnswered(parcel, form) {
  let outcome = await send(parcel);
  while (outcome.state === "unsent") {
    showFault(form, "Not saved yet. It is kept, and will go as soon as the site answers.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_EVERY));
    outcome = await send(parcel);
  }
  return outcome;
}

function putAway(form) {
  form.reset();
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

function sequence() {
  return document.getElementById("sequence")?.dataset ?? {};
}

function liveForms() {
  return [...document.querySelectorAll("#live form")];
}

/** Typing must not keep old controls on the page. Those that are still right stay as they are. */
function releaseAll() {
  liveForms().forEach((form) => release(form));
}

function placesOfForms() {
  const topOf = (form) => Math.round(form.getBoundingClientRect().top + scrollY);
  return new Map(liveForms().map((form) => [form, topOf(form)]));
}

/** A tap that was already on its way was meant for whatever was there before. */
function settleFormsThatMoved() {
  const before = places;
  places = placesOfForms();
  for (const [form, top] of places) {
    if (top !== before.get(form)) {
      form.classList.add("settling");
      setTimeout(() => form.classList.remove("settling"), SETTLES_IN);
    }
  }
}

function setSending(state) {
  isSending = state;
  document.getElementById("controls").classList.toggle("sending", state);
}
