// Check-in: names are ticked and added on the page, and saved together.

import { dropDraft, hasChangedTicks, keepDraft, recallDraft, tickAs } from "./check-in-draft.js";
import { isSameName, tidy } from "./names.js";

// How the roster tells namesakes apart: "Al Lee (2)" or "Al Lee (no. 417)".
const NAMESAKES_MARK = / \((\d+|no\. .+)\)$/;

const form = document.getElementById("check-in");
const list = form.querySelector(".ticks");
// A textarea, so that a pasted list keeps its lines.
const nameBox = form.querySelector("[name=name]");
let wouldLoseChanges = false;

nameBox.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    addTypedNames();
  }
});

document.getElementById("add").addEventListener("click", (event) => {
  event.preventDefault();
  addTypedNames();
  nameBox.focus();
});

for (const button of form.querySelectorAll("[data-tick]")) {
  button.addEventListener("click", () => {
    ticks().forEach((tick) => (tick.checked = button.dataset.tick === "all"));
    noteChange();
  });
}

form.addEventListener("input", noteChange);

form.addEventListener("formdata", ({ formData }) => formData.set("name", walkIns().join("\n")));

form.addEventListener("submit", (event) => {
  addTypedNames();
  if (questions().length > 0) {
    event.preventDefault();
    questions()[0].focus();
    return;
  }
  // Taking a pair out saves nothing else.
  keepDraft(event.submitter?.name === "take-out" ? "edited" : "sent", typed());
  wouldLoseChanges = false;
});

addEventListener("beforeunload", (event) => wouldLoseChanges && event.preventDefault());

// The browser's own memory of the ticks would overrule the draft, and knows nothing of the door.
form.autocomplete = "off";
start();
showCount();

function start() {
  if (form.querySelector(".errorlist")) {
    // A refused form comes back with everything that was sent.
    noteChange();
    return;
  }
  const draft = recallDraft();
  if (draft) {
    restore(draft);
  } else if (hasChangedTicks()) {
    keepDraft("suggested", typed());
  }
}

function restore(draft) {
  tickAs(draft);
  draft.names.forEach(addName);
  nameBox.value ||= draft.typing;
  if (draft.stage !== "sent") {
    // Again, without whatever has since been done elsewhere.
    keepDraft(draft.stage, typed());
  }
  if (hasChangedTicks() || typed().names.length > 0) {
    const note = addNote("Your ticks are as you left them. They are not saved yet.");
    addButton(note, "Discard them", () => {
      dropDraft();
      location.replace(form.getAttribute("action"));
    });
  }
}

function addTypedNames() {
  nameBox.value.split("\n").map(tidy).filter(Boolean).forEach(addName);
  nameBox.value = "";
  noteChange();
}

function addName(name) {
  const known = ticks().find((tick) => isSameName(nameBeside(tick), name));
  const namesakes = ticks().filter((tick) => isSameName(unmarked(nameBeside(tick)), name));
  if (known || namesakes.length === 0) {
    (known ?? addWalkIn(name)).checked = true;
  } else if (!questions().some((question) => isSameName(question.dataset.name, name))) {
    askWhich(name, namesakes);
  }
}

/** The cursor stays in the box, where the next name may already be on its way. */
function askWhich(name, namesakes) {
  const question = addNote(`Which ${name} is here? For someone new, add an initial to the name.`);
  question.dataset.name = name;
  question.tabIndex = -1;
  const answer = () => {
    question.remove();
    noteChange();
    nameBox.focus();
  };
  for (const tick of namesakes) {
    addButton(question, nameBeside(tick), () => {
      tick.checked = true;
      answer();
    });
  }
  addButton(question, "None of these", answer);
}

function addNote(sentence) {
  const note = Object.assign(document.createElement("div"), { className: "note warning row" });
  note.setAttribute("role", "status");
  note.append(Object.assign(document.createElement("span"), { textContent: sentence }));
  form.querySelector(".by-name").append(note);
  return note;
}

function addButton(note, textContent, onClick) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent });
  button.addEventListener("click", onClick);
  note.append(button);
}

function addWalkIn(name) {
  const label = document.getElementById("walk-in").content.firstElementChild.cloneNode(true);
  label.append(name);
  list.prepend(label);
  return label.querySelector("input");
}

function noteChange() {
  wouldLoseChanges = !keepDraft("edited", typed());
  showCount();
}

function showCount() {
  const count = ticks().filter((tick) => tick.checked).length;
  const headCount = document.getElementById("head-count");
  headCount.textContent = `${count} ${headCount.dataset.words}`;
}

function typed() {
  const undecided = questions().map((question) => question.dataset.name);
  return { names: [...walkIns(), ...undecided], typing: nameBox.value };
}

/** In the order in which they were typed. */
function walkIns() {
  return [...list.querySelectorAll(".walk-in :checked")].map(nameBeside).reverse();
}

function questions() {
  return [...form.querySelectorAll(".note[data-name]")];
}

function ticks() {
  return [...list.querySelectorAll("input")];
}

function nameBeside(tick) {
  return tidy(tick.parentElement.textContent);
}

function unmarked(label) {
  return label.replace(NAMESAKES_MARK, "");
}
