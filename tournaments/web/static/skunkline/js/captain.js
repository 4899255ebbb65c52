// A captain's pages: every tap on the card is kept, and a card is sent once there is a signal.

import { KeptCards } from "./kept-cards.js";
import { makeNote } from "./notes.js";
import { pack } from "./send.js";
import { fillIn, form, keyOf } from "./team-card.js";

const NO_SIGNAL = "No signal. The card is kept on this phone, and will go by itself while this page is open.";
const NOT_ANSWERS = ["csrfmiddlewaretoken", "as_shown", "touched"];
const SEND_AGAIN = "You have changed the card, so press Send again.";

const home = document.getElementById("captains-home").getAttribute("href");
const kept = new KeptCards(home, onAnswer);
const url = form?.getAttribute("action");
let answersBefore = form && answersNow();

/** The server keeps only these, so two phones of one team can each fill in their own tables. */
function noteWhatWasTouched() {
  const now = answersNow();
  const onlyIn = (one, other) => [...one.keys()].filter((answer) => !other.has(answer));
  const changed = [...onlyIn(now, answersBefore), ...onlyIn(answersBefore, now)];
  const keys = changed.map((answer) => now.get(answer) ?? answersBefore.get(answer));
  const earlier = form.elements.touched.value.split("\n");
  form.elements.touched.value = [...new Set([...earlier, ...keys])].join("\n");
  answersBefore = now;
}

/** From each answer to its key. */
function answersNow() {
  const answers = [...new FormData(form)].filter(([name]) => !NOT_ANSWERS.includes(name));
  return new Map(answers.map(([name, value]) => [`${name}=${value}`, keyOf(name, value)]));
}

function asItStands(state) {
  noteWhatWasTouched();
  const fields = [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");
  return { ...pack(form), fields, state, title: form.dataset.title };
}

function say(sentence) {
  Object.assign(document.getElementById("sending"), { textContent: sentence, hidden: false });
}

/** The server has all that was touched, so later taps do not send it again. */
function noteAsKept() {
  const answers = new FormData(form);
  const names = [...answers.keys()].filter((name) => answers.get(name) && !NOT_ANSWERS.includes(name));
  const shown = names.map((name) => [name, answers.getAll(name)]);
  form.elements.as_shown.value = JSON.stringify(Object.fromEntries(shown));
  form.elements.touched.value = "";
}

function onAnswer(card, outcome) {
  if (card.state === "draft" && card.url === url && outcome.state === "saved") {
    noteAsKept();
  }
  if (card.state !== "waiting") {
    return;
  }
  if (!form) {
    return outcome.state === "saved" ? location.reload() : listKeptCards();
  }
  if (card.url !== url) {
    return;
  }
  if (outcome.state === "saved") {
    location.assign(home);
  } else if (outcome.state === "unsent") {
    say(NO_SIGNAL);
  } else if (outcome.code === "card_refused") {
    // Only a whole page can show the card as the server now has it, beside what was typed.
    form.submit();
  } else {
    say(`Not sent. ${outcome.detail}`);
  }
}

function listKeptCards() {
  const list = document.getElementById("kept-cards");
  const unsent = [...kept.cards.values()].filter(({ state }) => ["waiting", "refused"].includes(state));
  const notes = unsent.map((card) => {
    const sentence = card.state === "waiting" ? NO_SIGNAL : `Not sent. ${card.detail}`;
    const answers = [["Open it", () => location.assign(card.url)]];
    if (card.state === "refused") {
      answers.push(["Throw it away", () => throwAway(card)]);
    }
    return makeNote("warning", `${card.title}: ${sentence}`, answers);
  });
  list.replaceChildren(list.querySelector("input"), ...notes);
  list.hidden = notes.length === 0;
}

function throwAway(card) {
  kept.forget(card.url);
  listKeptCards();
}

function carryOn(card) {
  if (form.matches("[data-was-refused]")) {
    // The server's page already has what was typed. Reloading it should not send it again.
    history.replaceState(null, "", url);
    const fault = form.querySelector("[role=alert]");
    fault.scrollIntoView({ block: "center" });
    form.elements.touched.value = card ? new Map(card.fields).get("touched") : "";
    kept.put({ ...asItStands("refused"), detail: fault.textContent });
  } else if (card) {
    const touched = new Map(card.fields).get("touched");
    form.elements.touched.value = touched;
    fillIn(card.fields, touched.split("\n"));
    document.getElementById("begun").hidden = false;
  }
}

function startOnTheCard() {
  carryOn(kept.cards.get(url));
  const stateOfTheMatch = () => document.getElementById("live").dataset.state;
  const asOpened = stateOfTheMatch();
  document.addEventListener("live:updated", () => {
    if (stateOfTheMatch() !== asOpened) {
      document.getElementById("overtaken").hidden = false;
      document.getElementById("begun").hidden = true;
    }
  });
  form.addEventListener("input", () => {
    if (kept.cards.get(url)?.state === "waiting") {
      say(SEND_AGAIN);
    }
    kept.put(asItStands("draft"));
    kept.sendAll();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    form.querySelectorAll("[role=alert]").forEach((fault) => (fault.style.visibility = "hidden"));
    say("Sending…");
    kept.put(asItStands("waiting"));
    kept.sendAll();
  });
  // On the window, so that it comes after the page has asked whether they are sure.
  addEventListener("submit", (event) => {
    if (event.target.id === "start-again" && !event.defaultPrevented) {
      kept.forget(url);
    }
  });
}

if (form) {
  startOnTheCard();
} else if (document.getElementById("kept-cards")) {
  listKeptCards();
}
kept.sendAll();
