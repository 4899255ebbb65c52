// Paper cards: finding a card by its name, and whether the typed spreads cancel out.

import { readSpread, signed } from "./written.js";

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
  const exact = links.filter((link) => plain(link.textContent) === plain(text));
  return exact.length > 0 ? exact : links.filter((link) => plain(link.textContent).includes(plain(text)));
}

function plain(name) {
  return name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

function showBalance() {
  const typed = rows.map((row) => readSpread(row.querySelector("[type=text][name$=spread]").value));
  const count = typed.filter((spread) => spread !== null).length;
  if (count > 0) {
    const spreads = typed.map((spread, index) => spread ?? Number(rows[index].dataset.spread));
    const sum = spreads.reduce((total, spread) => total + spread, 0);
    const words = `${count} of ${rows.length} typed. The spreads add up to ${signed(sum)}.`;
    document.getElementById("balance").textContent = words;
  }
}
