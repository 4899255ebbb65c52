// Marks the chosen player's matches, brings the latest into view, and keeps the view steady as
// results arrive.

const scrolledTo = new Map();
const mark = document.getElementById("found-mark");

function markFound() {
  for (const line of document.querySelectorAll(`[data-entry="${mark.dataset.found}"]`)) {
    if (!line.querySelector(".found")) {
      const highlight = mark.content.querySelector(".found").cloneNode();
      const box = line.parentElement.querySelector("rect");
      highlight.setAttribute("width", box.getAttribute("width") - 4);
      line.prepend(highlight);
    }
  }
}

function showFound() {
  const places = [...document.querySelectorAll(".found")];
  const inPlay = places.find((place) => place.closest(".in-play"));
  (inPlay ?? places.at(-1))?.scrollIntoView({ block: "center", inline: "center" });
}

function noteScroll({ target }) {
  if (target.matches?.(".sideways")) {
    scrolledTo.set(target.parentElement.id, target.scrollLeft);
  }
}

function restoreScroll() {
  for (const [id, left] of scrolledTo) {
    document.querySelector(`#${id} .sideways`)?.scrollTo({ left });
  }
}

document.addEventListener("scroll", noteScroll, { capture: true });
document.addEventListener("live:updated", restoreScroll);
document.addEventListener("live:updated", markFound);
markFound();
showFound();
