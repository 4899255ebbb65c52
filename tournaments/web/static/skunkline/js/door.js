// The door: finding a name, and saving each tap without leaving the page.

import { release } from "./live-parts.js";
import { refresh } from "./live.js";
import { isFoundBy } from "./names.js";
import { openAnswer, pack, send } from "./send.js";

const finder = document.getElementById("find");
const fault = document.getElementById("door-fault");
const NOT_SAVED = "Not saved: the site did not answer. Tap it again.";

finder.addEventListener("input", showMatching);
document.addEventListener("live:updated", showMatching);

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || !form.matches("[data-door]")) {
    return;
  }
  event.preventDefault();
  const shown = rows().filter((row) => !row.hidden);
  if (form === finder.form && shown.length > 0) {
    shown[0].querySelector("button")?.focus();
    return;
  }
  await save(form, event.submitter);
});

document.getElementById("add")?.addEventListener("click", (event) => {
  event.preventDefault();
  save(finder.form, event.target);
});

async function save(form, button) {
  const parcel = pack(form);
  parcel.fields.tap = button?.value ?? "";
  const outcome = await send(parcel);
  if (outcome.code === "already_drawn") {
    // After the draw, an arrival or a departure is previewed on a page of its own.
    delete parcel.fields.idempotency_key;
    openAnswer(parcel);
    return;
  }
  fault.textContent = outcome.state === "saved" ? "" : (outcome.detail ?? NOT_SAVED);
  release(form);
  await refresh();
}

function rows() {
  return [...document.querySelectorAll("#arrivals > li")];
}

function showMatching() {
  for (const row of rows()) {
    row.hidden = !isFoundBy(row.dataset.name, finder.value);
  }
}
