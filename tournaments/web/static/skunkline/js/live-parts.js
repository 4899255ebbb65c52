// Puts the server's version of the element with the id "live" on the screen.
//
// An element marked data-live-list is updated child by child, matched by id; any other is replaced
// whole. Nothing is touched unless the server's version of it has changed, and nothing is taken
// from under someone who is typing in it.
//
// A page with rules of its own listens for "live:arriving", whose detail is the server's version,
// and marks whatever must stay as it is with data-live-held.

import { guardMovedControls } from "./taps.js";

const HOLD_WHILE_TYPING = 30000;
const RETRY_HELD_EVERY = 3000;
const NOT_COMPARED = "[name=csrfmiddlewaretoken], [name=idempotency_key], [data-not-compared]";

const asServed = new WeakMap();
const lastTypedIn = new WeakMap();
let heldBack = null;

/** Says whether that was one of this site's live pages. */
export function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
  if (!fresh) {
    return false;
  }
  guardMovedControls(() => {
    document.dispatchEvent(new CustomEvent("live:arriving", { detail: fresh }));
    const isComplete = update(document.getElementById("live"), fresh);
    heldBack = isComplete ? null : html;
    document.dispatchEvent(new Event("live:updated"));
  });
  return true;
}

export function retryWhatWasHeld() {
  if (heldBack) {
    show(heldBack);
  }
}

/** What was typed in this form has been sent, so the page may now replace it. */
export function release(form) {
  lastTypedIn.delete(form);
}

function update(shown, fresh) {
  if (shown.matches("[data-live-held]")) {
    return false;
  }
  if (shown.matches("[data-live-list]")) {
    return updateList(shown, fresh);
  }
  if (asServed.get(shown) === fingerprint(fresh)) {
    return true;
  }
  if (isBeingTypedIn(shown)) {
    return false;
  }
  const hadFocus = shown.contains(document.activeElement);
  remember(fresh);
  shown.replaceWith(fresh);
  if (hadFocus) {
    fresh.tabIndex = -1;
    fresh.focus({ preventScroll: true });
  }
  return true;
}

function updateList(list, freshList) {
  const freshChildren = [...freshList.children];
  const ids = new Set(freshChildren.map((child) => child.id));
  const gone = [...list.children].filter((child) => !ids.has(child.id));
  if (gone.some(isBeingTypedIn)) {
    return false;
  }
  gone.forEach((child) => child.remove());
  const outcomes = freshChildren.map((fresh, position) => updateChild(list, fresh, position));
  return outcomes.every(Boolean);
}

function updateChild(list, fresh, position) {
  const shown = document.getElementById(fresh.id);
  const inItsPlace = list.children[position] ?? null;
  if (!shown) {
    remember(fresh);
    list.insertBefore(fresh, inItsPlace);
    return true;
  }
  if (shown !== inItsPlace) {
    list.insertBefore(shown, inItsPlace);
  }
  return update(shown, fresh);
}

function remember(element) {
  if (element.matches("[data-live-list]")) {
    [...element.children].forEach(remember);
  } else {
    asServed.set(element, fingerprint(element));
  }
}

function fingerprint(element) {
  const copy = element.cloneNode(true);
  const templates = [...copy.querySelectorAll("template")].map((template) => template.content);
  for (const part of [copy, ...templates]) {
    part.querySelectorAll(NOT_COMPARED).forEach((input) => input.remove());
  }
  return copy.outerHTML;
}

function isBeingTypedIn(element) {
  const forms = [...element.querySelectorAll("form")];
  return forms.some((form) => Date.now() - lastTypedIn.get(form) < HOLD_WHILE_TYPING);
}

function noteTyping({ target }) {
  if (target.form) {
    lastTypedIn.set(target.form, Date.now());
  }
}

if (document.getElementById("live")) {
  remember(document.getElementById("live"));
  document.addEventListener("input", noteTyping);
  setInterval(retryWhatWasHeld, RETRY_HELD_EVERY);
}
