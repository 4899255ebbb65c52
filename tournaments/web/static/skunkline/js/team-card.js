// Makes a team match's card quicker to fill in. The form works without any of this.

import { ignoreSecondTap } from "./taps.js";

const NEW = "new:";
const MISSING = "missing";
const SIDES = "fieldset[data-team]";

export const form = document.getElementById("card");

/** Each player's tick is an answer of its own. Any other box has one answer, under its name. */
export function keyOf(name, value) {
  return name.startsWith("players-") ? `${name}=${value}` : name;
}

/** Put back those of the kept answers that have these keys. */
export function fillIn(answers, keys) {
  for (const [name, value] of answers) {
    if (name.startsWith("players-") && value.startsWith(NEW)) {
      addPlayer(name.split("-").at(-1), value.slice(NEW.length));
    }
  }
  const boxes = [...form.querySelectorAll("input:not([type=hidden]), select")];
  for (const box of boxes.filter((each) => keys.includes(keyOf(each.name, each.value)))) {
    const given = answers.filter(([name]) => name === box.name).map(([, value]) => value);
    if (["checkbox", "radio"].includes(box.type)) {
      box.checked = given.includes(box.value);
    } else {
      box.value = given[0] ?? "";
      if (box.value) {
        box.closest("details")?.setAttribute("open", "");
      }
    }
  }
  showProgress();
}

function sidesOf(team) {
  return [...form.querySelectorAll(`${SIDES}[data-team="${team}"]`)];
}

function playersIn(side) {
  return [...side.querySelectorAll("[type=checkbox]")];
}

function boxFor(side, name) {
  const isTheirs = (box) => box.parentElement.textContent.trim().toLowerCase() === name.toLowerCase();
  return playersIn(side).find(isTheirs);
}

/** Offer them at every table of their team, and for a 28 or a 29. */
function addPlayer(team, name) {
  const sides = sidesOf(team);
  if (sides.length === 0 || boxFor(sides[0], name)) {
    return;
  }
  for (const side of sides) {
    const last = side.querySelector(".chip.short");
    const chip = last.cloneNode(true);
    chip.classList.remove("short");
    chip.firstElementChild.removeAttribute("id");
    Object.assign(chip.firstElementChild, { value: NEW + name, checked: false });
    chip.lastElementChild.textContent = name;
    last.before(chip);
  }
  for (const menu of form.querySelectorAll("select[name^=hand-]")) {
    const group = menu.querySelectorAll("optgroup")[sides[0].dataset.side];
    for (const points of [28, 29]) {
      group.append(new Option(`${name}: ${points}`, `${points} ${team} ${NEW}${name}`));
    }
  }
}

function signPlayer(side) {
  const typed = side.querySelector("[type=text]");
  const name = typed.value.trim().replace(/\s+/g, " ");
  if (name) {
    addPlayer(side.dataset.team, name);
    typed.value = "";
    typed.closest("details").open = false;
    const box = boxFor(side, name);
    box.checked = true;
    box.focus({ preventScroll: true });
    box.dispatchEvent(new Event("input", { bubbles: true }));
    ignoreSecondTap();
  }
}

/** One more than the table seats takes the place of whoever was tapped first. */
function makeRoomFor(box) {
  const seats = Number(box.closest("[data-seats]").dataset.seats);
  const tappedAt = (each) => Number(each.dataset.tappedAt ?? 0);
  box.dataset.tappedAt = performance.now();
  const ticked = playersIn(box.closest(SIDES)).filter((each) => each.checked);
  ticked.sort((one, other) => tappedAt(other) - tappedAt(one));
  ticked.slice(seats).forEach((each) => (each.checked = false));
}

function whoIsShort(table) {
  return [...table.querySelectorAll(`[value=${MISSING}]`)].map((box) => box.checked);
}

/** A side that is a player short loses every leg. The scores run from the home side's best. */
function giveAway(table) {
  const [home, away] = whoIsShort(table);
  const scores = [...table.querySelectorAll("[type=radio]")];
  if (home && away) {
    scores.forEach((radio) => (radio.checked = false));
  } else if (home || away) {
    scores.at(home ? -1 : 0).checked = true;
  }
}

function markThosePlayingElsewhere(side) {
  const sectionOf = (each) => each.closest("[data-section]").dataset.section;
  const alongside = sidesOf(side.dataset.team).filter((each) => sectionOf(each) === sectionOf(side));
  const ticked = alongside.flatMap(playersIn).filter((box) => box.checked);
  for (const box of playersIn(side)) {
    const isPlaying = box.value !== MISSING && ticked.some((each) => each.value === box.value);
    box.parentElement.classList.toggle("elsewhere", isPlaying);
  }
}

function showProgress() {
  form.querySelectorAll(SIDES).forEach(markThosePlayingElsewhere);
  const chosen = [...form.querySelectorAll(".leg-scores :checked")];
  const scores = chosen.map((radio) => radio.parentElement.textContent.split("–").map(Number));
  const line = form.querySelector("[data-running-total]");
  const wonOn = line.dataset.runningTotal;
  const worth = (legs, side) => (wonOn === "tables" ? Number(legs[side] > legs[1 - side]) : legs[side]);
  const [home, away] = [0, 1].map((side) => scores.reduce((sum, legs) => sum + worth(legs, side), 0));
  const played = [...form.querySelectorAll("[data-seats]")].filter((table) => whoIsShort(table).includes(false));
  const toGo = played.length - chosen.length;
  const total = `${line.dataset.home} ${home}, ${line.dataset.away} ${away} in ${wonOn}`;
  const rest = toGo ? `, with ${toGo} ${toGo === 1 ? "table" : "tables"} to go` : "";
  line.textContent = chosen.length ? total + rest : "";
}

function start() {
  form.addEventListener("input", ({ target: box }) => {
    if (box.type === "checkbox" && box.checked) {
      makeRoomFor(box);
    }
    if (box.closest("[data-seats]")) {
      giveAway(box.closest("[data-seats]"));
    }
    showProgress();
  });
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-sign]")) {
      signPlayer(target.closest(SIDES));
    }
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(`${SIDES} [type=text]`)) {
      event.preventDefault();
      signPlayer(event.target.closest(SIDES));
    }
  });
  showProgress();
}

if (form) {
  start();
}
