// The desk: a whole round typed in without the mouse.

import { catchUp, focusFirstBox, hasKeyboard, startAgain } from "./desk-cursor.js";
import "./desk-keys.js";
import { BOX, isBlank, noteTyping } from "./desk-rows.js";
import { save, useMine } from "./desk-saving.js";
import { bringBackFromLastVisit, forgetTyping, isSetAside, keepForNextVisit } from "./desk-unsaved.js";

document.addEventListener("input", ({ target }) => {
  if (target.matches(BOX)) {
    noteTyping(target.form);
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
    saveAndMoveOn(event.target);
  }
});

document.addEventListener("click", async ({ target }) => {
  const { choice } = target.dataset;
  if (!choice || target.form.matches(".sending")) {
    return;
  }
  if (choice === "use") {
    await useMine(target.form);
  } else {
    forgetTyping(target.form);
  }
  catchUpUnlessTyping();
});

// Unsaved scores are kept only as long as this tab, and closing it cannot be told from leaving.
addEventListener("beforeunload", (event) => {
  const isComingBack = document.querySelector(".tables .handed-over");
  if (!isComingBack && document.querySelector(".tables .edited:not(.sending, .saved)")) {
    event.preventDefault();
  }
});

addEventListener("pagehide", keepForNextVisit);

// Some browsers show the page before this script has come, and take typing meanwhile.
document.querySelectorAll(".tables form").forEach(noteTyping);

if (hasKeyboard() && !document.querySelector(".tables .edited")) {
  // Without scrolling, which could carry a dispute at the top out of sight.
  focusFirstBox({ preventScroll: true });
}

bringBackFromLastVisit();

/** Every table takes one Enter for each box, so a typist who is not looking stays in step. */
function onEnter(target, row) {
  const boxes = [...row.querySelectorAll(BOX)];
  const nextInRow = boxes[boxes.indexOf(target) + 1];
  if (nextInRow) {
    nextInRow.focus();
  } else {
    saveAndMoveOn(row.querySelector("form"));
  }
}

/** Moving on at once lets the director type the next table while this one is being saved. */
function saveAndMoveOn(form) {
  const next = isSetAside(form) ? null : firstBoxBeyond(form.parentElement, true);
  const hasScore = !isBlank(form) && !form.matches(".sending, .saved");
  const saving = hasScore ? save(form) : null;
  if (isSetAside(form) && isBlank(form)) {
    forgetTyping(form);
  }
  if (next && !next.closest("[data-unseen]")) {
    next.focus();
  } else {
    startAgain(saving);
  }
}

function catchUpUnlessTyping() {
  if (hasKeyboard() && !document.activeElement.matches(BOX)) {
    catchUp();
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
