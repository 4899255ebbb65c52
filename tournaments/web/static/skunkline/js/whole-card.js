// A whole card: each line's game points, and whether it agrees with the opponent's, as it is typed.

import { readWholeNumber, signed } from "./written.js";

const form = document.getElementById("whole-card");
const target = Number(form.dataset.target);
const bands = JSON.parse(form.dataset.bands);
const lines = [...form.querySelectorAll("tbody tr")];

form.addEventListener("input", showAll);
form.addEventListener("focusin", ({ target: box }) => box.select?.());
showAll();
[...form.querySelectorAll("input[type=text]")].find((box) => !box.value)?.focus();

function showAll() {
  const counted = lines.map(show).filter((line) => line?.counts);
  const sum = (figure) => counted.reduce((total, line) => total + figure(line), 0);
  const wins = sum((line) => line.spread > 0);
  const card = `${sum((line) => line.points)}/${wins} ${signed(sum((line) => line.spread))}`;
  document.getElementById("card-total").textContent = card;
}

function show(line) {
  const box = line.querySelector("input[type=text]");
  const spread = readWholeNumber(box?.value ?? line.dataset.awarded);
  const points = box ? pointsFor(spread) : Number(line.dataset.points);
  line.querySelector(".points").textContent = spread === null ? "" : (points ?? "");
  if (box) {
    compare(line, spread);
  }
  return spread === null ? null : { spread, points: points ?? 0, counts: "counts" in line.dataset };
}

/** Gives null for a spread that no game can have. */
function pointsFor(spread) {
  if (!spread || Math.abs(spread) > target) {
    return null;
  }
  return spread > 0 ? bands.find((band) => target - spread <= band.highest).points : 0;
}

/** What the other card says stays hidden until this line is typed, so that it is really read. */
function compare(line, spread) {
  const expected = readWholeNumber(line.dataset.expected);
  const differs = spread !== null && expected !== null && spread !== expected;
  const agrees = spread !== null && spread === expected;
  line.classList.toggle("differs", differs);
  line.querySelector("output").textContent = differs ? line.dataset.theirs : agrees ? "✓ agrees" : "";
}
