// The desk: a whole round typed in without the mouse.

import { refresh, release } from "./live.js";
import { pack, send } from "./send.js";

const BOX = "form:not(.sending) .side input";
const NOT_SAVED = "Not saved: the site did not answer, or you are signed out. Save it again.";

document.addEventListener("input", ({ target }) => {
  if (target.matches(BOX)) {
    target.form.classList.toggle("edited", !isBlank(target.form));
    showFault(target.form, "");
  }
});

document.addEventListener("keydown", (event) => {
  const row = event.target.closest(".tables > li");
  const isOnControl = event.target.matches("a, button");
  if (!row || isOnControl) {
    return;
  }
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    firstBoxBeyond(row, event.key === "ArrowDown")?.focus();
  } else if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    moveSideways(event);
  } else if (event.key === "Enter") {
    event.preventDefault();
    onEnter(event.target, row);
  }
});

document.addEventListener("submit", (event) => {
  if (event.target.matches(".tables form") && !event.submitter.name) {
    event.preventDefault();
    save(event.target);
  }
});

addEventListener("beforeunload", (event) => {
  if (document.querySelector(".tables .edited:not(.sending)")) {
    event.preventDefault();
  }
});

// Some browsers show the page before this script has come, and take typing meanwhile.
for (const form of document.querySelectorAll(".tables form")) {
  form.classList.toggle("edited", !isBlank(form));
}

if (matchMedia("(pointer: fine)").matches && !document.querySelector(".tables .edited")) {
  // Without scrolling, which could carry a dispute at the top out of sight.
  focusFirstBox({ preventScroll: true });
}

/** Every table takes one Enter for each box, so a typist who is not looking stays in step. */
function onEnter(target, row) {
  const boxes = [...row.querySelectorAll(BOX)];
  const form = row.querySelector("form");
  const nextInRow = boxes[boxes.indexOf(target) + 1];
  if (nextInRow) {
    nextInRow.focus();
  } else if (isBlank(form)) {
    firstBoxBeyond(row, true)?.focus();
  } else {
    save(form);
  }
}

async function save(form) {
  const row = form.parentElement;
  form.classList.add("sending");
  // Moving on at once lets the director type the next table while this one is being saved.
  (firstBoxBeyond(row, true) ?? row).focus();
  const outcome = await send(pack(form));
  if (outcome.state === "saved") {
    release(form);
    await refresh();
    focusFirstBoxIfIdle(row.id);
  } else {
    form.classList.remove("sending");
    // The focus is not pulled back: the next table's score may already be on its way to the keys.
    showFault(form, outcome.detail ?? NOT_SAVED);
  }
}

function moveSideways(event) {
  const boxes = [...event.target.closest("li").querySelectorAll(BOX)];
  if (event.target.value === "") {
    boxes[boxes.indexOf(event.target) + (event.key === "ArrowRight" ? 1 : -1)]?.focus();
  }
}

function firstBoxBeyond(row, isDownward) {
  const rows = [...row.parentElement.children];
  const position = rows.indexOf(row);
  const beyond = isDownward ? rows.slice(position + 1) : rows.slice(0, position).reverse();
  return beyond.map((other) => other.querySelector(BOX)).find(Boolean);
}

function focusFirstBoxIfIdle(savedRowId) {
  if (document.activeElement === document.body || document.activeElement.id === savedRowId) {
    focusFirstBox();
  }
}

function focusFirstBox(options) {
  document.querySelector(`.tables > .open ${BOX}`)?.focus(options);
}

function isBlank(form) {
  return [...form.querySelectorAll(".side input")].every((box) => !box.value.trim());
}

function showFault(form, sentence) {
  form.querySelector(".fault").textContent = sentence;
}
