// What a live update may do to the desk's list of tables.
//
// A typist who is not looking counts on the boxes that they last saw. So while the cursor is in
// the list, no box comes, goes, changes place or changes game: the rows only show the news.

import { boxesOf, formOf, isUnsaved, listIn, showState } from "./desk-rows.js";
import { setAside } from "./desk-unsaved.js";
import { release } from "./live-parts.js";

const HELD = "data-live-held";
const inPlay = document.getElementById("in-play");

/** Says whether a box that the typist has not used is now out of date. */
export function hold(fresh) {
  const list = listIn(document);
  const isSameRound = list.id === listIn(fresh)?.id;
  list.setAttribute(HELD, "");
  inPlay.toggleAttribute(HELD, !isSameRound);
  const overtaken = [...list.children].map((row) => holdRow(row, fresh));
  if (isSameRound) {
    addNewRows(list, listIn(fresh));
  }
  return overtaken.some(Boolean);
}

/** Leaves the list to be updated as any other is, except for what has been typed in it. */
export function letGo(fresh) {
  const list = listIn(document);
  inPlay.removeAttribute(HELD);
  list?.removeAttribute(HELD);
  for (const row of [...(list?.children ?? [])]) {
    letRowGo(row, fresh.querySelector(`#${row.id}`));
  }
}

export function isHeld() {
  const list = listIn(document);
  return Boolean(list?.hasAttribute(HELD) || list?.querySelector(".saved"));
}

export function isRoundOver() {
  return inPlay.hasAttribute(HELD);
}

function holdRow(row, fresh) {
  const freshRow = fresh.querySelector(`#${row.id}`);
  const form = formOf(row);
  if (form.matches(".sending")) {
    return false;
  }
  if (form.matches(".saved")) {
    return freshRow ? replaceSaved(row, freshRow) : markDone(row);
  }
  if (boxesOf(form).length === 0) {
    return freshRow ? replaceFinished(row, freshRow) : false;
  }
  if (hasSameBoxes(row, freshRow)) {
    showProgress(row, freshRow);
    return false;
  }
  showOvertaken(row, freshRow ?? fresh.querySelector(`#played-${row.id}`));
  return true;
}

function letRowGo(row, freshRow) {
  const form = formOf(row);
  const isCurrent = !form.matches(".saved") && hasSameBoxes(row, freshRow);
  release(form);
  row.toggleAttribute(HELD, isCurrent && isUnsaved(form));
  row.removeAttribute("data-unseen");
  if (isCurrent) {
    showProgress(row, freshRow);
  } else if (isUnsaved(form)) {
    setAside(row);
  } else if (form.matches(".saved, .overtaken")) {
    row.remove();
  }
}

/** Says whether phones have taken the match beyond the game that the typist expects next. */
function replaceSaved(row, freshRow) {
  replace(row, freshRow);
  return Number(freshRow.dataset.game) > Number(row.dataset.game) + 1 && !freshRow.matches(".done");
}

/** A result that has been cleared would put boxes in the typist's way, so that has to wait. */
function replaceFinished(row, freshRow) {
  if (!freshRow.matches(".done")) {
    showState(formOf(row), "out again");
    formOf(row).classList.add("overtaken");
    return true;
  }
  if (row.innerHTML !== freshRow.innerHTML) {
    replace(row, freshRow);
  }
  return false;
}

function replace(row, freshRow) {
  const hadFocus = row.contains(document.activeElement);
  const copy = freshRow.cloneNode(true);
  row.replaceWith(copy);
  if (hadFocus) {
    copy.focus({ preventScroll: true });
  }
}

function markDone(row) {
  row.className = "done";
  return false;
}

/** At the end, where they can be seen at once but are not in the way. */
function addNewRows(list, freshList) {
  const shown = new Set([...list.children].map((row) => row.id));
  for (const freshRow of [...freshList.children].filter((row) => !shown.has(row.id))) {
    const row = freshRow.cloneNode(true);
    row.setAttribute("data-unseen", "");
    list.append(row);
  }
}

function hasSameBoxes(row, freshRow) {
  const versionIn = (each) => formOf(each).elements.version?.value;
  const hasBoxes = Boolean(freshRow) && !freshRow.matches(".done");
  return hasBoxes && isSameGame(row, freshRow) && versionIn(row) === versionIn(freshRow);
}

function isSameGame(row, freshRow) {
  return row.dataset.game === freshRow.dataset.game;
}

/** A report or a dispute has come or gone, or the match has been given a table. */
function showProgress(row, freshRow) {
  row.className = freshRow.className;
  formOf(row).classList.remove("overtaken");
  showScores(row, freshRow);
  for (const part of [".table-number", ".state"]) {
    const [shown, served] = [row.querySelector(part), freshRow.querySelector(part)];
    if (!shown.isEqualNode(served)) {
      shown.replaceWith(served.cloneNode(true));
    }
  }
}

function showOvertaken(row, freshRow) {
  const form = formOf(row);
  if (freshRow || !form.matches(".overtaken")) {
    showState(form, newsOf(row, freshRow));
  }
  if (freshRow && isSameGame(row, freshRow)) {
    showScores(row, freshRow);
  }
  form.classList.add("overtaken");
  row.className = freshRow?.className ?? "done";
}

function newsOf(row, freshRow) {
  if (!freshRow) {
    return "no longer out";
  }
  if (freshRow.matches(".done")) {
    return "already in";
  }
  const hasMovedOn = Number(freshRow.dataset.game) > Number(row.dataset.game);
  return hasMovedOn ? `game ${row.dataset.game} is in` : "has changed";
}

function showScores(row, freshRow) {
  const sides = freshRow.querySelectorAll(".side");
  boxesOf(row).forEach((box, side) => (box.placeholder = sides[side]?.dataset.score ?? ""));
}
