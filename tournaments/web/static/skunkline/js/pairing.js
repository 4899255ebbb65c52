// Choosing who is to be paired. Ticks are kept in this browser until their pairs are made.

import { NameBox } from "./name-box.js";
import { isSameName, tidy } from "./names.js";
import { keep, recall } from "./storage.js";

const form = document.getElementById("check-in");
const list = form.querySelector(".ticks");
const DRAFT = `skunkline-pairing:${form.getAttribute("action")}`;
const nameBox = new NameBox({ listed, onNames: tickNames });

for (const button of form.querySelectorAll("[data-tick]")) {
  button.addEventListener("click", () => {
    ticks().forEach((tick) => (tick.checked = button.dataset.tick === "all"));
    noteChange();
  });
}

form.addEventListener("input", () => noteChange());

form.addEventListener("formdata", ({ formData }) => formData.set("name", walkIns().join("\n")));

form.addEventListener("submit", (event) => {
  nameBox.takeWhatIsTyped();
  if (nameBox.insistOnAnAnswer()) {
    event.preventDefault();
  } else {
    noteChange({ isSent: true });
  }
});

// The browser's own memory of the ticks would overrule the draft.
form.autocomplete = "off";
// A refused form brings its walk-ins back in the box.
const refused = nameBox.box.value.split("\n").filter(Boolean);
nameBox.box.value = "";
restoreDraft();
tickNames(refused);

/** A refused form comes back with all that was sent. One that got no answer is come Back to. */
function restoreDraft() {
  const draft = recall("localStorage", DRAFT);
  const hasComeBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (!draft || (draft.isSent && !hasComeBack)) {
    return;
  }
  ticks().forEach((tick) => (tick.checked = draft.ticked.includes(tick.value)));
  tickNames(draft.walkIns);
  nameBox.box.value = draft.typing;
}

function tickNames(names) {
  for (const name of names) {
    const known = ticks().find((tick) => isSameName(nameBeside(tick), name));
    (known ?? addWalkIn(name)).checked = true;
  }
  noteChange();
}

function addWalkIn(name) {
  const label = document.getElementById("walk-in").content.firstElementChild.cloneNode(true);
  label.append(name);
  list.prepend(label);
  return label.querySelector("input");
}

function noteChange({ isSent = false } = {}) {
  const ticked = [...list.querySelectorAll("[name=here]:checked")].map((tick) => tick.value);
  const typed = { walkIns: walkIns(), typing: nameBox.box.value };
  keep("localStorage", DRAFT, { isSent, ticked, ...typed });
  document.getElementById("ticked").textContent = `${ticked.length + typed.walkIns.length} ticked`;
}

/** In the order in which they were typed. */
function walkIns() {
  return [...list.querySelectorAll(".walk-in :checked")].map(nameBeside).reverse();
}

function listed() {
  return ticks().map((tick) => ({ name: nameBeside(tick), isHere: tick.checked }));
}

function ticks() {
  return [...list.querySelectorAll("input")];
}

function nameBeside(tick) {
  return tidy(tick.parentElement.textContent);
}
