// The player's page: entering a result, and showing what has not been sent.

import { release } from "./live.js";
import { Outbox } from "./outbox.js";
import { describe, fillOtherBox, isBlank } from "./preview.js";
import { pack } from "./send.js";
import { ignoreSecondTap } from "./taps.js";

const tray = document.getElementById("outbox");
const outbox = new Outbox(tray.dataset.owner, showOutbox);

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches(".result")) {
    return;
  }
  if (target.name === "score" || target.name === "spread") {
    fillOtherBox(target);
  }
  showForm(target.form);
  if (target.type === "radio" && !target.form.elements.score.value) {
    target.form.elements.score.focus();
    // To the top, so that Save stays in sight above the phone's keypad.
    target.form.scrollIntoView({ block: "start" });
    ignoreSecondTap();
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches(".agree")) {
    event.preventDefault();
    release(form);
    outbox.add(pack(form), form.dataset.summary);
    ignoreSecondTap();
  } else if (form.matches(".result")) {
    event.preventDefault();
    saveResult(form);
  }
});

// Without a connection, following a link would lose this page and the games that it holds.
document.addEventListener("click", (event) => {
  if (event.target.closest("a") && !document.getElementById("offline").hidden) {
    event.preventDefault();
    alert("There is no connection just now. You can still enter your scores on this page.");
  }
});

document.addEventListener("live:updated", showForms);
showOutbox();
outbox.sendAll();

function saveResult(form) {
  const { fault, story } = describe(form);
  if (fault) {
    showPreview(form, { fault });
    form.querySelector(".numbers input").focus();
    return;
  }
  const parcel = pack(form);
  const title = form.closest(".turn").querySelector("h2").innerText;
  form.reset();
  release(form);
  // The address may name a game that was opened out of turn, which is now dealt with.
  history.replaceState(null, "", location.pathname);
  outbox.add(parcel, `${title}: ${story}`);
  scrollTo(0, 0);
  ignoreSecondTap();
}

function showForm(form) {
  const radios = [...form.querySelectorAll("[name=outcome]")];
  form.classList.toggle("undecided", isBlank(form) && !radios.some((radio) => radio.checked));
  radios.forEach((radio) => radio.parentElement.classList.toggle("chosen", radio.checked));
  const described = describe(form);
  showPreview(form, isBlank(form) && described.fault ? {} : described);
}

function showPreview(form, { fault, story, credit, skunk }) {
  const headline = document.createElement("strong");
  headline.textContent = credit ?? "";
  const preview = form.querySelector(".preview");
  preview.replaceChildren(headline, fault ?? story ?? "");
  preview.classList.toggle("fault", Boolean(fault));
  preview.classList.toggle("skunk", Boolean(skunk));
}

/** A game whose score is on its way is put aside, which brings up the next. */
function showForms() {
  const onTheirWay = new Set(outbox.waiting.map((item) => item.url));
  const isOnItsWay = (form) => onTheirWay.has(form.getAttribute("action"));
  for (const form of document.querySelectorAll(".result")) {
    form.closest(".turn").classList.toggle("entered", isOnItsWay(form));
    showForm(form);
  }
  for (const form of document.querySelectorAll(".agree")) {
    form.hidden = isOnItsWay(form);
  }
  const mustAnswer = onTheirWay.size === 0 && document.querySelector(".comes-first") !== null;
  document.getElementById("turns").classList.toggle("waiting", mustAnswer);
  document.getElementById("notices").hidden = onTheirWay.size > 0;
}

function showOutbox() {
  tray.replaceChildren(...outbox.items.map(noticeFor));
  showForms();
}

function noticeFor(item) {
  const isObjection = item.state === "refused" && item.code === "settled";
  const notice = document.getElementById(isObjection ? "objected" : item.state).content.cloneNode(true);
  notice.querySelector("[data-summary]").textContent = item.summary;
  notice.querySelector("[data-detail]")?.append(item.detail);
  notice.querySelector("[data-dismiss]")?.addEventListener("click", () => outbox.remove(item));
  notice.querySelector("[data-retry]")?.addEventListener("click", () => outbox.retry(item));
  return notice;
}
