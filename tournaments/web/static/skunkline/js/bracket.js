// Brings the chosen player's latest match into view, and keeps the view steady as results arrive.

const scrolledTo = new Map();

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
showFound();
