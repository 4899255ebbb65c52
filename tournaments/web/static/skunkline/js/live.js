// Keeps the element with the id "live" up to date, by asking for the same page again whenever its
// stream says that it has changed. live-parts.js puts what arrives on the screen.
//
// A page with data-poll-every also asks at that interval, for whatever no stream announces.

import { retryWhatWasHeld, show } from "./live-parts.js";
import { Stream } from "./stream.js";

const SLOW_POLL = 5 * 60 * 1000;
const TRY_AGAIN_AFTER = 3000;
const GIVE_UP_AFTER = 8000;
const NOT_MODIFIED = 304;
const ANY_VERSION = "any";

let etag = document.querySelector("meta[name=live-etag]")?.content ?? null;
const stream = etag && new Stream({ onVersion: noteVersion, onBroken: catchUp });
let announced = null;
let requestsMade = 0;
let latestFetch = null;
let versionWanted = null;
let isCatchingUp = false;
let isConnected = true;
let nextTry = null;

/** Show the page as it is now. Says whether the server answered. */
export function refresh() {
  return fetchPage(ANY_VERSION);
}

/** A signal that abandons a request: on bad Wi-Fi one can hang for minutes. */
export function timeLimit() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), GIVE_UP_AFTER);
  return controller.signal;
}

/** Naming the version that was announced lets the server answer with a copy that it has at hand. */
function fetchPage(version) {
  latestFetch = fetchAndShow(version, ++requestsMade);
  return latestFetch;
}

async function fetchAndShow(version, request) {
  let response;
  let html;
  try {
    const headers = { "X-Poll": version, ...(etag && { "If-None-Match": etag }) };
    response = await fetch(location.href, { headers, signal: timeLimit() });
    noteTime(response);
    html = await response.text();
  } catch {
    return showConnection(false);
  }
  if (request !== requestsMade) {
    // This reply may lack a save that the later one holds. Whoever asked waits for that one.
    return latestFetch;
  }
  if (response.redirected) {
    location.assign(response.url);
  } else if (isGone(response, html)) {
    location.reload();
  } else if (response.ok) {
    // Something else may have answered, such as a Wi-Fi's sign-in page.
    etag = show(html) ? response.headers.get("ETag") : null;
  } else if (response.status === NOT_MODIFIED) {
    retryWhatWasHeld();
  }
  return showConnection(response.status < 500);
}

/** For clock.js. Only the site's own replies have an ETag. */
function noteTime({ headers }) {
  const seconds = Date.parse(headers.get("Date")) / 1000;
  if (seconds && headers.has("ETag")) {
    document.dispatchEvent(new CustomEvent("live:dated", { detail: seconds + 0.5 }));
  }
}

/** The site itself, and not a Wi-Fi's sign-in page, says that this page is no longer to be had. */
function isGone(response, html) {
  return [403, 404, 409].includes(response.status) && html.includes('id="problem"');
}

function holds(version) {
  return version !== ANY_VERSION && Boolean(etag?.includes(version));
}

function noteVersion(version) {
  const isNews = version !== announced;
  announced = version;
  if (isNews || !isConnected) {
    catchUp(version);
  }
}

/** One request at a time, however fast the changes come, until one succeeds. */
async function catchUp(version = ANY_VERSION) {
  versionWanted = version;
  if (isCatchingUp) {
    return;
  }
  isCatchingUp = true;
  while (versionWanted && !document.hidden) {
    // A page that has just saved something is already fetching the change that it made.
    await latestFetch;
    const wanted = versionWanted;
    versionWanted = null;
    const isUpToDate = (isConnected && holds(wanted)) || (await fetchPage(wanted));
    if (!isUpToDate) {
      clearTimeout(nextTry);
      nextTry = setTimeout(catchUp, TRY_AGAIN_AFTER);
    }
  }
  isCatchingUp = false;
}

function showConnection(state) {
  isConnected = state;
  document.getElementById("offline").hidden = state;
  return state;
}

/** Over plain HTTP a browser has only six connections to a site, so a hidden page gives up its own. */
function sleepOrWake() {
  if (document.hidden) {
    stream?.close();
  } else {
    stream?.open();
    catchUp();
  }
}

function start(live) {
  document.addEventListener("visibilitychange", sleepOrWake);
  addEventListener("online", sleepOrWake);
  addEventListener("pageshow", ({ persisted }) => persisted && sleepOrWake());
  addEventListener("pagehide", () => stream?.close());
  setInterval(catchUp, Number(live.dataset.pollEvery ?? SLOW_POLL));
  if (!document.hidden) {
    stream?.open();
  }
}

if (document.getElementById("live")) {
  start(document.getElementById("live"));
}
