// The desk: a whole round typed in without the mouse.

import { refresh, release } from "./live.js";
import { pack, send } from "./send.js";

const BOX = "form:not(.sending) .side input";
const NOT_SAVED = "Not saved: the site did not answer, or you are signed out. Press Enter to retry.";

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
  if (event.target.matches(".tables form")) {
    event.preventDefault();
    save(event.target);
  }
});

if (matchMedia("(pointer: fine)").matches) {
  focusFirstBox();
}

/** Saves the row if it says enough, and otherwise moves to the next box. */
function onEnter(target, row) {
  const boxes = [...row.querySelectorAll(BOX)];
  const form = row.querySelector("form");
  const nextInRow = boxes[boxes.indexOf(target) + 1];
  const trailers = boxes.filter((box) => box.value.trim() && !isWinningScore(box));
  if (nextInRow && trailers.length < boxes.length - 1) {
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
    showFault(form, outcome.detail ?? NOT_SAVED);
    returnTo(form);
  }
}

function returnTo(form) {
  const busyWith = document.activeElement.form;
  if (!busyWith || isBlank(busyWith)) {
    const boxes = [...form.querySelectorAll(BOX)];
    const box = boxes.find((each) => each.value) ?? boxes[0];
    box.focus();
    box.select();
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

function focusFirstBox() {
  document.querySelector(`.tables > .open ${BOX}`)?.focus();
}

function isWinningScore(box) {
  return /^\d+$/.test(box.value.trim()) && Number(box.value) >= Number(box.form.dataset.target);
}

function isBlank(form) {
  return [...form.querySelectorAll(".side input")].every((box) => !box.value.trim());
}

function showFault(form, sentence) {
  form.querySelector(".fault").textContent = sentence;
}
