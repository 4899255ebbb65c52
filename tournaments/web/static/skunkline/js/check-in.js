// Check-in: names are ticked and added on the page, and saved together.

const form = document.getElementById("check-in");
const list = form.querySelector(".ticks");
// A textarea, so that a pasted list keeps its lines.
const nameBox = form.querySelector("[name=name]");
let hasUnsavedChanges = false;

nameBox.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    addTypedNames();
  }
});

document.getElementById("add").addEventListener("click", (event) => {
  event.preventDefault();
  addTypedNames();
});

for (const button of form.querySelectorAll("[data-tick]")) {
  button.addEventListener("click", () => {
    ticks().forEach((tick) => (tick.checked = button.dataset.tick === "all"));
    noteChange();
  });
}

list.addEventListener("change", noteChange);

form.addEventListener("formdata", ({ formData }) => {
  const walkIns = [...list.querySelectorAll(".walk-in :checked")].map(nameBeside);
  formData.set("name", [...walkIns, nameBox.value].join("\n").trim());
});

form.addEventListener("submit", () => (hasUnsavedChanges = false));
addEventListener("beforeunload", (event) => hasUnsavedChanges && event.preventDefault());
showCount();

function addTypedNames() {
  const names = nameBox.value.split("\n").map(tidy).filter(Boolean);
  for (const name of names) {
    const isSame = (tick) => nameBeside(tick).toLowerCase() === name.toLowerCase();
    (ticks().find(isSame) ?? addWalkIn(name)).checked = true;
    noteChange();
  }
  nameBox.value = "";
  nameBox.focus();
}

function addWalkIn(name) {
  const label = document.getElementById("walk-in").content.firstElementChild.cloneNode(true);
  label.append(name);
  list.prepend(label);
  return label.querySelector("input");
}

function noteChange() {
  hasUnsavedChanges = true;
  showCount();
}

function showCount() {
  const count = ticks().filter((tick) => tick.checked).length;
  const headCount = document.getElementById("head-count");
  headCount.textContent = `${count} ${headCount.dataset.words}`;
}

function ticks() {
  return [...list.querySelectorAll("input")];
}

function nameBeside(tick) {
  return tidy(tick.parentElement.textContent);
}

function tidy(text) {
  return text.trim().replace(/\s+/g, " ");
}
