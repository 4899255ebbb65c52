// Posting a form in the background.

import { timeLimit } from "./live.js";

const TOO_MANY = 429;

/** A form's answers, with a key of their own so that sending them twice counts once. */
export function pack(form) {
  // crypto.randomUUID is not available over a hall's plain HTTP.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const fields = Object.fromEntries(new FormData(form));
  delete fields.csrfmiddlewaretoken;
  return { key, url: form.getAttribute("action"), fields };
}

/** Gives the state: "saved", "refused" with the server's reason, or "unsent" if it is not known. */
export async function send({ key, url, fields }) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { Accept: "application/json", "Idempotency-Key": key, "X-CSRFToken": token() },
      body: new URLSearchParams(fields),
      signal: timeLimit(),
    });
    // A Wi-Fi sign-in page also answers 200, so only the site's own words count as saved.
    const reply = await response.json();
    if (response.ok && reply.saved) {
      return { state: "saved" };
    }
    if (response.status < 500 && response.status !== TOO_MANY && reply.detail) {
      return { state: "refused", code: reply.code, detail: reply.detail };
    }
  } catch {
    // Whether it arrived is not known, and sending it again is safe.
  }
  return { state: "unsent" };
}

/**
 * For an address that answers with pages, and leads back to this one once it has saved.
 * Gives "saved", "unsent", or "asks" if it answered with a preview or a refusal.
 */
export async function sendToPage({ url, fields }) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "X-CSRFToken": token() },
      body: new URLSearchParams(fields),
      signal: timeLimit(),
    });
    if (response.redirected) {
      return new URL(response.url).pathname === location.pathname ? "saved" : "unsent";
    }
    return response.status < 500 ? "asks" : "unsent";
  } catch {
    return "unsent";
  }
}

/** Post in the foreground, leaving this page for the answer. */
export function openAnswer({ url, fields }) {
  const form = document.createElement("form");
  form.method = "post";
  form.action = url;
  for (const [name, value] of Object.entries({ ...fields, csrfmiddlewaretoken: token() })) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
}

function token() {
  return document.querySelector("[name=csrfmiddlewaretoken]").value;
}
