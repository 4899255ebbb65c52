// A very low score is more often the gap, typed in the wrong box. The player is asked which.

import { describe, fillOtherBox } from "./preview.js";
import { readWholeNumber } from "./written.js";

/** A form whose spread was typed, or whose question has been answered, is in no doubt. */
const meantAsTyped = new WeakSet();

export function noteTyping(box) {
  showQuestion(box.form, false);
  if (box.name === "spread") {
    meantAsTyped.add(box.form);
  } else if (box.name === "score") {
    meantAsTyped.delete(box.form);
  }
}

/** Says whether it asked. The question then has the place of Save. */
export function askIfInDoubt(form) {
  const score = form.elements.score && readWholeNumber(form.elements.score.value);
  if (meantAsTyped.has(form) || !Number.isInteger(score) || score >= Number(form.dataset.doubtBelow)) {
    return false;
  }
  const { scoreline, skunk } = describe(form);
  const asSpread = form.querySelector("[data-meant=spread]");
  asSpread.textContent = `No, I ${form.elements.outcome.value} by ${score}`;
  asSpread.hidden = score === 0;
  form.querySelector("[data-meant=score]").textContent = `Yes, it was ${scoreline}`;
  form.querySelector(".doubt p").textContent = `Was it really ${scoreline}${skunk && `, a ${skunk}`}?`;
  showQuestion(form, true);
  return true;
}

/** In a game that was stopped at time, 12 is more often a slip for 112. Any other form passes. */
export function isMeantAsStopped(form) {
  const scores = [...form.querySelectorAll(".numbers input")].map((box) => readWholeNumber(box.value));
  const isLow = (score) => score !== null && score < Number(form.dataset.doubtBelow);
  return !scores.some(isLow) || confirm(`Was it really stopped at ${scores.join("–")}?`);
}

export function settleDoubt(button) {
  const { score, spread } = button.form.elements;
  if (button.dataset.meant === "spread") {
    spread.value = score.value;
    fillOtherBox(spread);
  }
  noteTyping(spread);
}

function showQuestion(form, isAsked) {
  form.querySelector(".doubt")?.toggleAttribute("hidden", !isAsked);
  form.querySelector(".save")?.toggleAttribute("hidden", isAsked);
}
