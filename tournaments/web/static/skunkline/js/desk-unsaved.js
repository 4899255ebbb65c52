// Scores that were typed but not saved. They outlast their row, their round and the page, so that
// only the director ever drops one.

import { boxesOf, formOf, isUnsaved, noteTyping, showFault } from "./desk-rows.js";
import { keep, recall } from "./storage.js";

const KEY = `skunkline:unsaved:${location.pathname}`;
const section = document.getElementById("unsaved");
const tray = section.querySelector("ol");

/** The row keeps its own game's address and version, so it can be saved to no other game. */
export function setAside(row) {
  if (!row.querySelector(".place")) {
    const place = Object.assign(document.createElement("p"), { className: "place" });
    place.textContent = row.dataset.place;
    row.prepend(place);
  }
  row.removeAttribute("id");
  // Each request takes the page's first token, and this one would not outlast signing in again.
  row.querySelector("[name=csrfmiddlewaretoken]")?.remove();
  tray.append(row);
  section.hidden = false;
}

export function isSetAside(form) {
  return tray.contains(form);
}

export function forgetTyping(form) {
  boxesOf(form).forEach((box) => (box.value = ""));
  noteTyping(form);
  if (isSetAside(form)) {
    form.parentElement.remove();
    section.hidden = tray.children.length === 0;
  }
}

export function keepForNextVisit() {
  const forms = [...document.querySelectorAll(".tables form:not(.handed-over)")].filter(isUnsaved);
  const rows = forms.map((form) => ({
    html: form.parentElement.outerHTML,
    typed: boxesOf(form).map((box) => box.value),
  }));
  keep("sessionStorage", KEY, rows.length > 0 ? rows : null);
}

export function bringBackFromLastVisit() {
  for (const { html, typed } of recall("sessionStorage", KEY) ?? []) {
    const row = new DOMParser().parseFromString(html, "text/html").querySelector("li");
    boxesOf(row).forEach((box, side) => Object.assign(box, { value: typed[side], readOnly: false }));
    formOf(row).classList.remove("sending");
    if (!row.querySelector(".choices")) {
      showFault(formOf(row), "Not saved yet. Save it again.");
    }
    setAside(row);
  }
}
