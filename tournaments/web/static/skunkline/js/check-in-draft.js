// Check-in's unsaved changes, kept in the browser while the director looks at another page.
//
// A draft holds only differences from who was entered, so it undoes nothing done elsewhere.

import { keep, recall } from "./storage.js";

const form = document.getElementById("check-in");
const KEY = `skunkline:check-in:${form.getAttribute("action")}`;
const entered = [...form.querySelectorAll("[name=was_here]")].map((field) => field.value).sort();
const rosterTicks = [...form.querySelectorAll("[name=here]")];

/** `stage` is "suggested" until anything is touched, then "edited", then "sent". */
export function keepDraft(stage, { names, typing }) {
  const changed = rosterTicks.filter((tick) => tick.checked !== entered.includes(tick.value));
  const ticks = Object.fromEntries(changed.map((tick) => [tick.value, tick.checked]));
  return keep("localStorage", KEY, { stage, entered, ticks, names, typing });
}

export function dropDraft() {
  keep("localStorage", KEY, null);
}

/** The draft, if it still applies. */
export function recallDraft() {
  const draft = recall("localStorage", KEY);
  if (draft && isSpent(draft)) {
    dropDraft();
    return null;
  }
  return draft;
}

export function tickAs(draft) {
  for (const tick of rosterTicks) {
    tick.checked = draft.ticks[tick.value] ?? entered.includes(tick.value);
  }
}

export function hasChangedTicks() {
  return rosterTicks.some((tick) => tick.checked !== entered.includes(tick.value));
}

function isSpent(draft) {
  const isFieldTheSame = draft.entered.join() === entered.join();
  if (draft.stage === "sent") {
    // Someone whose save failed comes back to a field that has not changed.
    const hasComeBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    return !(hasComeBack && isFieldTheSame);
  }
  // Last time's players are only a guess, which gives way once anyone has been checked in.
  return draft.stage === "suggested" && !isFieldTheSame;
}
