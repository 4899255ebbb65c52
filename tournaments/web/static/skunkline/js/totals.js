// Paper cards: finding a card by its name, and whether the typed spreads cancel out.

import { initials, isFoundBy, searchKey } from "./names.js";
import { readWholeNumber, signed } from "./written.js";

const NOT_FOUND = "Nobody here has that name. For someone shown by initials, type those.";

const rows = [...document.querySelectorAll(".totals tbody tr")];
const finder = document.querySelector("[data-opens-card]");

finder?.addEventListener("submit", (event) => {
  event.preventDefault();
  const found = linksNamed(finder.querySelector("input").value);
  if (found.length === 1) {
    found[0].click();
  } else {
    const fault = found.length === 0 ? NOT_FOUND : "Type more of the name.";
    finder.querySelector(".fault").textContent = fault;
  }
});

document.addEventListener("input", showBalance);
showBalance();

/** A scorer is given only the initials of a player who is shown by them. */
function linksNamed(text) {
  const ways = [
    (name) => searchKey(name) === searchKey(text),
    (name) => name.replaceAll(".", "") === text.replace(/[. ]/g, "").toUpperCase(),
    (name) => isFoundBy(name, text),
    (name) => name.split(" (")[0] === initials(text),
  ];
  const found = ways.map((fits) => rows.filter((row) => namesOf(row).some(fits)));
  return (found.find((some) => some.length > 0) ?? []).map((row) => row.querySelector("a"));
}

function namesOf(row) {
  return [row.dataset.name, row.querySelector("a").textContent];
}

function showBalance() {
  const boxes = rows.map((row) => row.querySelector("[type=text][name$=spread]"));
  const typed = boxes.map((box) => (box ? readWholeNumber(box.value) : null));
  const count = typed.filter((spread) => spread !== null).length;
  if (count > 0) {
    const spreads = typed.map((spread, index) => spread ?? Number(rows[index].dataset.spread));
    const sum = spreads.reduce((total, spread) => total + spread, 0);
    const words = `${count} of ${rows.length} typed. The spreads add up to ${signed(sum)}.`;
    document.getElementById("balance").textContent = words;
  }
}
