// The player's page: entering a result, and answering what the page has to say.

import { askIfInDoubt, isMeantAsStopped, noteTyping, settleDoubt } from "./doubt.js";
import "./half-typed.js";
import { release } from "./live-parts.js";
import { Outbox } from "./outbox.js";
import { describe, fillOtherBox, isBlank } from "./preview.js";
import { pack } from "./send.js";
import { keep, recallAll } from "./storage.js";
import { ignoreSecondTap } from "./taps.js";
import { noticeFor } from "./unsent.js";

const tray = document.getElementById("outbox");
const outbox = new Outbox(tray.dataset.owner, showOutbox);

document.addEventListener("input", ({ target }) => {
  if (!target.form?.matches(".result")) {
    return;
  }
  if (target.name === "score" || target.name === "spread") {
    fillOtherBox(target);
  }
  noteTyping(target);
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
    if (isMeantAsStopped(form)) {
      sendOff(form, pack(form), form.dataset.summary);
    }
  } else if (form.matches(".result")) {
    event.preventDefault();
    saveResult(form);
  }
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.matches("[data-opens-form]")) {
    event.preventDefault();
    openToChange(link);
  } else if (link?.matches(".opened-here [data-closes-form]")) {
    event.preventDefault();
    closeChange();
  } else if (link && !document.getElementById("offline").hidden) {
    // Without a connection, following a link would lose this page and the games that it holds.
    event.preventDefault();
    alert("There is no connection just now. You can still enter your scores on this page.");
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-meant]")) {
    settleDoubt(target);
    saveResult(target.form);
  }
});

document.addEventListener("live:updated", showForms);
showOutbox();
takeOverUnsentMoves();
outbox.sendAll();

/** The pegboard keeps a move that it could not send, and the player may never go back to it. */
function takeOverUnsentMoves() {
  for (const [key, parcel] of recallAll("localStorage", `skunkline-move:${tray.dataset.eventAt}`)) {
    outbox.add(parcel, "Your last move on the pegboard.");
    keep("localStorage", key, null);
  }
}

function saveResult(form) {
  const { fault, story } = describe(form);
  if (fault) {
    showPreview(form, { fault });
    form.querySelector(".numbers input").focus();
    return;
  }
  if (askIfInDoubt(form)) {
    form.querySelector(".doubt").scrollIntoView({ block: "nearest" });
    ignoreSecondTap();
    return;
  }
  const parcel = { ...pack(form), takeBackAt: form.dataset.takeBack };
  const { title } = form.closest(".turn").dataset;
  form.reset();
  sendOff(form, parcel, `${title}: ${story}`);
}

function sendOff(form, parcel, summary) {
  release(form);
  if (form.closest(".turn")) {
    closeChange();
    scrollTo(0, 0);
  }
  const putRight = outbox.items.filter((item) => item.state === "refused" && item.url === parcel.url);
  putRight.forEach((item) => outbox.remove(item));
  outbox.add(parcel, summary);
  ignoreSecondTap();
}

/** The form came with the page. The address names its game, so that updates keep it open. */
function openToChange(link) {
  const turn = link.nextElementSibling.content.firstElementChild.cloneNode(true);
  turn.classList.add("opened-here");
  document.getElementById("turns").prepend(turn);
  history.replaceState(null, "", link.href);
  showForms();
  scrollTo(0, 0);
  ignoreSecondTap();
}

function closeChange() {
  document.querySelector(".opened-here")?.remove();
  history.replaceState(null, "", location.pathname);
  showForms();
}

function showForm(form) {
  const radios = [...form.querySelectorAll("[name=outcome]")];
  form.classList.toggle("undecided", isBlank(form) && !radios.some((radio) => radio.checked));
  form.closest(".turn").classList.toggle("begun", !form.matches(".undecided"));
  radios.forEach((radio) => radio.parentElement.classList.toggle("chosen", radio.checked));
  const described = describe(form);
  showPreview(form, isBlank(form) && described.fault ? {} : described);
}

function showPreview(form, { fault, story, hint, credit, skunk }) {
  const headline = document.createElement("strong");
  headline.textContent = credit ?? "";
  const preview = form.querySelector(".preview");
  preview.replaceChildren(headline, fault ?? story ?? "", hint ? ` ${hint}` : "");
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
  for (const form of document.querySelectorAll(".turn .agree")) {
    form.hidden = isOnItsWay(form);
  }
  for (const notice of document.querySelectorAll("#notices > .notice")) {
    const question = notice.querySelector(".comes-first");
    const isAnswered = onTheirWay.has(notice.dataset.game) || (question && isOnItsWay(question));
    notice.hidden = Boolean(isAnswered) || (!question && onTheirWay.size > 0);
  }
  holdBackTheNextGame();
}

/** Until the player has caught up, the score that they have in mind may be another game's. */
function holdBackTheNextGame() {
  const isOpened = location.search !== "";
  const isChanging = isOpened && document.querySelector(".turn.change:not(.entered)") !== null;
  const mustAnswer = document.querySelector(".notice:not([hidden]) .comes-first") !== null;
  const isSlipShown = (item) => document.querySelector(`.result[data-take-back="${item.url}"]`);
  const slips = outbox.waiting.filter((item) => item.isForASlip && item.isForAGame);
  const awaitsItsGame = !slips.every(isSlipShown);
  const mustWait = (mustAnswer || awaitsItsGame) && !isChanging;
  document.getElementById("live").classList.toggle("changing", isChanging);
  document.getElementById("turns").classList.toggle("waiting", mustWait);
}

function showOutbox() {
  const worthShowing = outbox.items.filter((item) => item.summary);
  tray.replaceChildren(...worthShowing.map((item) => noticeFor(item, outbox)));
  showForms();
}
