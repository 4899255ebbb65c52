// Saving a row of the desk, and what is offered when its game already has another result.

import { boxesOf, gamePageOf, showFault, showState } from "./desk-rows.js";
import { forgetTyping, isSetAside } from "./desk-unsaved.js";
import { refresh, timeLimit } from "./live.js";
import { openAnswer, pack, send, sendToPage } from "./send.js";
import { guardMovedControls } from "./taps.js";

const NOT_SAVED = "Not saved: the site did not answer, or you are signed out. Save it again.";
const REASON = "The desk had a different score";
const CLASHES = ["reason_needed", "stale"];

export async function save(form) {
  setSending(form, true);
  const outcome = await send(pack(form));
  if (outcome.state === "saved") {
    return showSaved(form);
  }
  const standing = CLASHES.includes(outcome.code) ? await standingResult(form) : null;
  setSending(form, false);
  // The focus is not pulled back: the next table's score may already be on its way to the keys.
  guardMovedControls(() => {
    if (standing) {
      showClash(form, standing);
    } else {
      showFault(form, outcome.detail ?? NOT_SAVED, ["discard"]);
    }
  });
}

/** A correction, made by the game's own page, which asks first if later games depend on it. */
export async function useMine(form) {
  const fields = { ...pack(form).fields, reason: REASON };
  delete fields.idempotency_key;
  const correction = { url: gamePageOf(form), fields };
  setSending(form, true);
  const state = await sendToPage(correction);
  if (state === "saved") {
    return showSaved(form);
  }
  setSending(form, false);
  if (state === "asks") {
    // The next page holds the score from here on, and that is where the director decides.
    form.classList.add("handed-over");
    openAnswer(correction);
  } else {
    showFault(form, NOT_SAVED, ["discard"]);
  }
}

function setSending(form, isSending) {
  form.classList.toggle("sending", isSending);
  boxesOf(form).forEach((box) => (box.readOnly = isSending));
}

async function showSaved(form) {
  form.classList.replace("sending", "saved");
  showFault(form, "");
  showState(form, "saved");
  if (isSetAside(form)) {
    forgetTyping(form);
  }
  await refresh();
}

/** From the game's own page, since the desk may have moved on to another game or round. */
async function standingResult(form) {
  try {
    const response = await fetch(gamePageOf(form), { signal: timeLimit() });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const version = page.querySelector("[name=version]").value;
    const words = page.querySelector(".heading p").textContent.trim().replace(/\s+/g, " ");
    return seatingIn(version) === seatingIn(form.elements.version.value) ? { version, words } : null;
  } catch {
    return null;
  }
}

/** A score that was typed for other players must not be offered for these. */
function seatingIn(version) {
  return version.split("-")[0];
}

function showClash(form, { version, words }) {
  form.elements.version.value = version;
  const standing = words.replace(/\.?$/, ".");
  const sentence = `This game already has a different result. ${standing} You typed ${typedIn(form)}.`;
  showFault(form, sentence, ["keep", "use"]);
}

function typedIn(form) {
  const nameBeside = (box) => box.parentElement.querySelector(".name").firstChild.textContent.trim();
  const filled = boxesOf(form).filter((box) => box.value.trim());
  return filled.map((box) => `${nameBeside(box)} ${box.value.trim()}`).join(", ");
}
