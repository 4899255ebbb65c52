// Keeps the element with the id "live" up to date by asking for the same page again.
//
// An element marked data-live-list is updated child by child, matched by id; any other is replaced
// whole. Nothing is touched unless the server's version of it has changed, and nothing is taken
// from under someone who is typing in it.
//
// A page with rules of its own listens for "live:arriving", whose detail is the server's version,
// and marks whatever must stay as it is with data-live-held.

import { guardMovedControls } from "./taps.js";

const POLL_EVERY = Number(document.getElementById("live")?.dataset.pollEvery ?? 3000);
// A page that asks seldom says so, and the server then keeps it from holding up the others.
const POLL = { "X-Poll": POLL_EVERY >= 10000 ? "slow" : "1" };
const GIVE_UP_AFTER = 8000;
const HOLD_WHILE_TYPING = 30000;
const NOT_MODIFIED = 304;
const NOT_COMPARED = "[name=csrfmiddlewaretoken], [name=idempotency_key], [data-not-compared]";

const asServed = new WeakMap();
const lastTypedIn = new WeakMap();
let etag = null;
let heldBack = null;
let latestRequest = 0;

/** Ask for the page now. Says whether the server answered. */
export async function refresh() {
  const request = ++latestRequest;
  let response;
  let html;
  try {
    const headers = etag ? { ...POLL, "If-None-Match": etag } : POLL;
    response = await fetch(location.href, { headers, signal: timeLimit() });
    html = await response.text();
  } catch {
    return showConnection(false);
  }
  if (response.redirected) {
    location.assign(response.url);
  } else if (isGone(response, html)) {
    location.reload();
  } else if (response.ok && request === latestRequest) {
    etag = response.headers.get("ETag");
    show(html);
  } else if (response.status === NOT_MODIFIED && heldBack && request === latestRequest) {
    show(heldBack);
  }
  return showConnection(response.status < 500);
}

/** The site itself, and not a Wi-Fi's sign-in page, says that this page is no longer to be had. */
function isGone(response, html) {
  return [403, 404, 409].includes(response.status) && html.includes('id="problem"');
}

/** What was typed in this form has been sent, so the page may now replace it. */
export function release(form) {
  lastTypedIn.delete(form);
}

/** A signal that abandons a request: on bad Wi-Fi one can hang for minutes. */
export function timeLimit() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), GIVE_UP_AFTER);
  return controller.signal;
}

function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
  if (!fresh) {
    // Something else answered, such as a Wi-Fi sign-in page.
    etag = null;
    return;
  }
  guardMovedControls(() => {
    document.dispatchEvent(new CustomEvent("live:arriving", { detail: fresh }));
    const isComplete = update(document.getElementById("live"), fresh);
    // Kept to be tried again after each poll, which spares the server from drawing it again.
    heldBack = isComplete ? null : html;
    document.dispatchEvent(new Event("live:updated"));
  });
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

function showConnection(isConnected) {
  document.getElementById("offline").hidden = isConnected;
  return isConnected;
}

async function pollForEver() {
  if (!document.hidden) {
    await refresh();
  }
  setTimeout(pollForEver, POLL_EVERY);
}

if (document.getElementById("live")) {
  remember(document.getElementById("live"));
  document.addEventListener("input", noteTyping);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setTimeout(pollForEver, POLL_EVERY);
}
