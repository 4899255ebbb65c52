// Paper cards: finding a card by its name, and whether the typed spreads cancel out.

import { isFoundBy, searchKey } from "./names.js";
import { readWholeNumber, signed } from "./written.js";

const rows = [...document.querySelectorAll(".totals tbody tr")];
const finder = document.querySelector("[data-opens-card]");

finder?.addEventListener("submit", (event) => {
  event.preventDefault();
  const found = linksNamed(finder.querySelector("input").value);
  if (found.length === 1) {
    found[0].click();
  } else {
    const fault = found.length === 0 ? "Nobody here has that name." : "Type more of the name.";
    finder.querySelector(".fault").textContent = fault;
  }
});

document.addEventListener("input", showBalance);
showBalance();

function linksNamed(text) {
  const links = rows.map((row) => row.querySelector("a"));
  const exact = links.filter((link) => searchKey(link.textContent) === searchKey(text));
  return exact.length > 0 ? exact : links.filter((link) => isFoundBy(link.textContent, text));
}

function showBalance() {
  const boxes = rows.map((row) => row.querySelector("[type=text][name$=spread]"));
  const typed = boxes.map((box) => readWholeNumber(box.value));
  const count = typed.filter((spread) => spread !== null).length;
  if (count > 0) {
    const spreads = typed.map((spread, index) => spread ?? Number(rows[index].dataset.spread));
    const sum = spreads.reduce((total, spread) => total + spread, 0);
    const words = `${count} of ${rows.length} typed. The spreads add up to ${signed(sum)}.`;
    document.getElementById("balance").textContent = words;
  }
}
