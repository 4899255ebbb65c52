// The TV turns its own pages: all of the standings, then all of who plays where.

import "./live.js";

const SLIDE_LASTS = 10000;
const pause = document.querySelector("[data-pause]");
let position = 0;

function showSlide() {
  const slides = [...document.querySelectorAll(".slide")];
  position %= slides.length;
  slides.forEach((slide, index) => slide.classList.toggle("showing", index === position));
}

function nextSlide() {
  position += 1;
  showSlide();
}

function isPaused() {
  return pause.getAttribute("aria-pressed") === "true";
}

pause.addEventListener("click", () => pause.setAttribute("aria-pressed", !isPaused()));
document.querySelector("[data-next]").addEventListener("click", nextSlide);
document.querySelector("[data-full-screen]").addEventListener("click", () => {
  document.documentElement.requestFullscreen();
});
document.addEventListener("live:updated", showSlide);

setInterval(() => isPaused() || nextSlide(), SLIDE_LASTS);
showSlide();
