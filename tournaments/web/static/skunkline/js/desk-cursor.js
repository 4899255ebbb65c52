// Where the desk's cursor is while the list catches up with the room.
//
// It rests, outside every box, and keys land on nothing. It goes back to the top by itself only
// if the list is then what the typist expects. Otherwise it waits for them to look.

import { hold, isHeld, isRoundOver, letGo } from "./desk-holding.js";
import { BOX, isBlank, listIn } from "./desk-rows.js";
import { refresh } from "./live.js";

const LEFT_ALONE_AFTER = 60000;
const STILL_TYPING_WITHIN = 10000;
const TIME_TO_SEE_A_NEW_ROUND = 1000;
const MOST_KEYS_SHOWN = 40;
const note = document.getElementById("cursor-note");

let isResting = false;
let strayKeys = "";
// While resting, a test of the list that has caught up: may the cursor go to its first table?
let mayGoOn = null;
let wasOvertaken = false;
let quietSince = Date.now();
let lastKeyAt = 0;
let isFollowing = false;

document.addEventListener("live:arriving", ({ detail: fresh }) => {
  if (isOnlyWatching() && listIn(document).id !== listIn(fresh)?.id) {
    followTheRoom();
  } else if (hasBeenLeftAlone()) {
    rest(null);
  }
  if (isInUse()) {
    noteOvertaking(hold(fresh));
  } else {
    checkBeforeLettingGo(fresh);
    letGo(fresh);
  }
});

document.addEventListener("live:updated", goOnIfReady);

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(BOX)) {
    stopResting();
  }
});

document.addEventListener("keydown", (event) => {
  quietSince = lastKeyAt = Date.now();
  if (event.key === "Escape") {
    catchUp();
  } else if (isResting && event.target === document.body) {
    onKeyAtRest(event);
  }
});

note.querySelector("button").addEventListener("click", catchUp);

export function hasKeyboard() {
  return matchMedia("(pointer: fine)").matches;
}

export function focusFirstBox(options) {
  const blank = "form:not(.edited) .side input";
  const list = listIn(document);
  (list?.querySelector(`.open > ${blank}`) ?? list?.querySelector(blank))?.focus(options);
}

/** The typist has gone past the last table. `saving` is that table's save, if it had a score. */
export async function startAgain(saving) {
  const roundId = listIn(document)?.id;
  rest((list) => (list.id === roundId ? isAsTheyLeftIt(list) : isUntouched(list)));
  await saving;
  await refresh();
  goOnIfReady();
}

/** For someone who is looking at the screen. */
export async function catchUp() {
  rest(() => true);
  if (isHeld()) {
    await refresh();
  }
  goOnIfReady();
}

/** The round turns for someone who has not begun a score. One that they begin just then is kept out. */
function followTheRoom() {
  rest(null);
  const restedAt = Date.now();
  isFollowing = true;
  setTimeout(() => {
    isFollowing = false;
    mayGoOn = isResting && lastKeyAt < restedAt ? () => true : mayGoOn;
    goOnIfReady();
  }, TIME_TO_SEE_A_NEW_ROUND);
}

function isOnlyWatching() {
  const hasBegun = listIn(document)?.querySelector(".edited:not(.saved)");
  return isInUse() && !hasBegun && Date.now() - lastKeyAt > STILL_TYPING_WITHIN;
}

function isInUse() {
  const list = listIn(document);
  return Boolean(list?.contains(document.activeElement) || list?.querySelector(".sending"));
}

function hasBeenLeftAlone() {
  const form = document.activeElement.form;
  const isQuiet = Date.now() - quietSince > LEFT_ALONE_AFTER;
  return isBehind() && isInUse() && isQuiet && (!form || isBlank(form));
}

function isBehind() {
  return isRoundOver() || Boolean(listIn(document)?.querySelector(".overtaken"));
}

function noteOvertaking(isOvertaken) {
  if (!wasOvertaken) {
    quietSince = Date.now();
  }
  wasOvertaken ||= isOvertaken || isRoundOver();
}

/** What came with the last table's own save must also be weighed before the cursor goes on. */
function checkBeforeLettingGo(fresh) {
  if (mayGoOn && listIn(document)) {
    noteOvertaking(hold(fresh));
  }
}

function isAsTheyLeftIt(list) {
  return !wasOvertaken && !list.querySelector(".edited");
}

function isUntouched(list) {
  return [...list.children].every((row) => row.matches(".open[data-game='1']"));
}

function rest(test) {
  document.activeElement.blur();
  isResting = true;
  strayKeys = "";
  mayGoOn = test;
  showNote();
}

function stopResting() {
  isResting = false;
  strayKeys = "";
  mayGoOn = null;
  showNote();
}

function goOnIfReady() {
  if (!isHeld() && !isInUse()) {
    const list = listIn(document);
    if (list && mayGoOn?.(list) && document.activeElement === document.body) {
      focusFirstBox();
    }
    mayGoOn = null;
    wasOvertaken = false;
  }
  showNote();
}

function onKeyAtRest(event) {
  const isTyping = event.key === "Enter" || /^[\w+−-]$/.test(event.key);
  if (event.key === "ArrowDown" && hasTablesOut()) {
    event.preventDefault();
    catchUp();
  } else if (isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
    // The rest of this score must not reach a box without its beginning.
    mayGoOn = null;
    strayKeys += event.key === "Enter" ? " " : event.key;
    showNote();
  }
}

function hasTablesOut() {
  return Boolean(listIn(document)?.querySelector(BOX));
}

function showNote() {
  const [sentence, action] = isResting ? restingNote() : behindNote();
  const [words, button] = note.children;
  note.hidden = !sentence;
  button.hidden = !action;
  button.textContent = action ?? "";
  if (words.textContent !== sentence) {
    words.textContent = sentence;
  }
}

function restingNote() {
  const action = hasTablesOut() ? withKey("Go to the first table", "↓") : null;
  const typed = strayKeys.trim().replace(/ +/g, ", ").slice(0, MOST_KEYS_SHOWN);
  if (typed) {
    return [`Not entered, as the cursor was at no table: ${typed}`, action];
  }
  const isWaiting = action && !mayGoOn && !isFollowing && hasKeyboard();
  return [isWaiting ? "The cursor is waiting for you to look at the list." : "", action];
}

function behindNote() {
  if (isRoundOver()) {
    return ["All of these tables have a score.", withKey("Move on", "Esc")];
  }
  const sentence = "Tables that have come in keep their boxes, so that you stay in step.";
  return [isBehind() ? sentence : "", withKey("Skip them", "Esc")];
}

function withKey(action, key) {
  return hasKeyboard() ? `${action} (${key})` : action;
}
