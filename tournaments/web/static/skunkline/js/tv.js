// The TV turns its own pages: all of the standings, then all of who plays where.

import "./live.js";

const SLIDE_LASTS = 10000;
const pause = document.querySelector("[data-pause]");
let position = 0;
let celebrated = document.querySelectorAll(".celebration").length;
let timer;

function showSlide() {
  const slides = [...document.querySelectorAll(".slide")];
  position %= slides.length;
  slides.forEach((slide, index) => slide.classList.toggle("showing", index === position));
}

function nextSlide() {
  position += 1;
  showSlide();
}

function showAnyNewCelebration() {
  const count = document.querySelectorAll(".celebration").length;
  if (count > celebrated) {
    position = document.querySelectorAll(".slide").length - 1;
    restartTimer();
  }
  celebrated = count;
  showSlide();
}

function restartTimer() {
  clearInterval(timer);
  timer = setInterval(() => isPaused() || nextSlide(), SLIDE_LASTS);
}

function isPaused() {
  return pause.getAttribute("aria-pressed") === "true";
}

pause.addEventListener("click", () => pause.setAttribute("aria-pressed", !isPaused()));
document.querySelector("[data-next]").addEventListener("click", nextSlide);
document.querySelector("[data-full-screen]").addEventListener("click", () => {
  document.documentElement.requestFullscreen();
});
document.addEventListener("live:updated", showAnyNewCelebration);

restartTimer();
showSlide();
