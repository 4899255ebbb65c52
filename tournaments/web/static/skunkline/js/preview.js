// What a result will mean, shown before it is saved. The server says what each score earns.

import { readWholeNumber } from "./written.js";

/** Gives {fault}, or {story, scoreline, hint, credit, skunk}. */
export function describe(form) {
  if (form.matches(".three")) {
    return describeThree(form);
  }
  const target = Number(form.dataset.target);
  const score = readWholeNumber(form.elements.score.value);
  const won = form.elements.outcome.value === "won";
  const story = `You ${won ? "beat" : "lost to"} ${form.dataset.opponent}`;
  if (isBlank(form) && "pegsOptional" in form.dataset) {
    return { story: `${story}.`, hint: "Add the score if it was a skunk." };
  }
  if (!isTrailingScore(score, target)) {
    return { fault: `Type a score from 0 to ${target - 1}, or a spread from 1 to ${target}.` };
  }
  if (won && readWholeNumber(form.elements.spread.value) < 0) {
    return { fault: "A minus is for a loss. Take it out, or tap “I lost”." };
  }
  const band = bandFor(form, score);
  const isLowball = "lowball" in form.dataset;
  const scoreline = won === isLowball ? `${score}–${target}` : `${target}–${score}`;
  return {
    story: `${story} ${scoreline}.`,
    scoreline,
    hint: isLowball ? "Pegging out loses." : "",
    credit: creditInWords(form, band, won, target - score),
    skunk: band.skunk,
  };
}

export function isBlank(form) {
  return [...form.querySelectorAll(".numbers input")].every((box) => !box.value.trim());
}

function describeThree(form) {
  const target = Number(form.dataset.target);
  const boxes = [...form.querySelectorAll(".numbers input")];
  const losers = boxes.filter((box) => isTrailingScore(readWholeNumber(box.value), target));
  if (losers.length !== 2) {
    return { fault: `Two of the scores must be from 0 to ${target - 1}.` };
  }
  const winnersBox = boxes.find((box) => !losers.includes(box));
  if (winnersBox.value.trim() && !(readWholeNumber(winnersBox.value) >= target)) {
    return { fault: "Leave the winner's score empty." };
  }
  const scores = losers.map((box) => readWholeNumber(box.value)).sort((one, other) => other - one);
  const winner = winnersBox.dataset.name;
  const band = bandFor(form, scores[0]);
  return {
    story: `${winner} won ${[target, ...scores].join("–")}.`,
    credit: `${band.skunk && `${capitalised(band.skunk)}! `}${band.points} to ${winner}`,
    skunk: band.skunk,
  };
}

function isTrailingScore(score, target) {
  return score !== null && score >= 0 && score < target;
}

function bandFor(form, score) {
  return JSON.parse(form.dataset.bands).find((band) => score <= band.highest);
}

/** The score and the spread are two ways to say one thing, so each fills in the other. */
export function fillOtherBox(box) {
  const { score, spread } = box.form.elements;
  const typed = readWholeNumber(box.value);
  const rest = Number(box.form.dataset.target) - Math.abs(typed);
  const other = box === score ? spread : score;
  const isPossible = typed !== null && rest >= 0 && (box === spread || typed >= 0);
  other.value = isPossible ? rest : "";
}

function creditInWords(form, band, won, spread) {
  const exclamation = band.skunk ? `${capitalised(band.skunk)}${won ? "" : "ed"}! ` : "";
  if ("pegsAlone" in form.dataset) {
    return `${exclamation}${won ? form.dataset.target : form.dataset.target - spread} pegged`;
  }
  if ("uncounted" in form.dataset) {
    return `${exclamation}Not on your card`;
  }
  if (!won) {
    return `${exclamation}0 points, −${spread}`;
  }
  return `${exclamation}${band.points} ${band.points === 1 ? "point" : "points"}, +${spread}`;
}

function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
