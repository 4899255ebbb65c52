// The card picker. The text box holds the answer; a tap adds one card to it or takes one out,
// and leaves the rest as it was typed.
// Events are caught at the document, because a live page can replace a picker at any time.

import { ignoreSecondTap } from "./taps.js";

// Phones add this after a suit's symbol, to draw it as an emoji or not.
const EMOJI_MARK = "[\ufe0e\ufe0f]";

document.addEventListener("click", ({ target }) => {
  const card = target.closest(".picker button.playing-card");
  if (!card) {
    return;
  }
  const picker = card.closest(".picker");
  const isPuttingBack = card.closest(".chosen") !== null;
  const box = picker.querySelector("[name=cards]");
  const others = textWithout(picker, card.value);
  box.value = isPuttingBack ? others : `${others} ${card.value}`.trim();
  box.dispatchEvent(new Event("input", { bubbles: true }));
  moveFocusOn(picker, card);
});

document.addEventListener("input", showAll);
document.addEventListener("live:updated", showAll);
document.addEventListener("reset", () => setTimeout(showAll));
showAll();

/** The card that was pressed is now disabled or gone, so a keyboard needs somewhere to be. */
function moveFocusOn(picker, pressed) {
  const pack = [...picker.querySelectorAll(".pack:not([hidden]) button")];
  const onward = pack.slice(Math.max(0, pack.indexOf(pressed))).find((card) => !card.disabled);
  (onward ?? picker.querySelector(".chosen > :last-child"))?.focus({ preventScroll: true });
  if (pack.length === 0) {
    picker.scrollIntoView({ block: "nearest" });
    ignoreSecondTap();
  }
}

function showAll() {
  document.querySelectorAll(".picker").forEach(show);
}

function show(picker) {
  const chosen = chosenIn(picker);
  const { part, needed } = wantedIn(picker);
  for (const card of picker.querySelectorAll(".pack button")) {
    card.disabled = chosen.includes(card.value);
  }
  // Once the hand is complete the pack folds away, which brings the next step into view.
  picker.querySelector(".pack").hidden = chosen.length >= needed;
  const row = picker.querySelector(".chosen");
  if (row.dataset.cards !== chosen.join()) {
    row.dataset.cards = chosen.join();
    row.replaceChildren(...chosen.map((code) => copyOfCard(picker, code)));
  }
  row.classList.toggle("with-starter", ["hand", "crib"].includes(part) && chosen.length === needed);
  picker.querySelector(".go").hidden = part !== "play";
  picker.querySelector(".prompt").textContent = prompt(part, needed - chosen.length);
}

function wantedIn(picker) {
  const { handSize, dealSizes } = picker.dataset;
  if (dealSizes) {
    const sizes = Object.fromEntries(dealSizes.split(" ").map((pair) => pair.split(":")));
    return { part: "deal", needed: Number(sizes[picker.closest("form").elements.variant.value]) };
  }
  const part = picker.querySelector("[name=part]:checked")?.value ?? "hand";
  return { part, needed: { hand: Number(handSize) + 1, crib: 5, play: 13 }[part] };
}

function prompt(part, stillNeeded) {
  if (part === "deal" && stillNeeded > 0) {
    return `Tap the cards that you were dealt: ${stillNeeded} to go.`;
  }
  if (part === "play") {
    return "Tap this count's cards in order.";
  }
  if (stillNeeded === 1) {
    return "Now tap the starter.";
  }
  return stillNeeded > 0 ? "Tap the cards, then the starter." : "Tap a card to put it back.";
}

function copyOfCard(picker, code) {
  const card = picker.querySelector(`.pack [value="${code}"]`).cloneNode(true);
  card.disabled = false;
  card.setAttribute("aria-label", `Put back the ${card.getAttribute("aria-label")}`);
  return card;
}

function chosenIn(picker) {
  return [...new Set(piecesIn(picker).map((piece) => piece.code))].filter(Boolean);
}

function textWithout(picker, code) {
  const kept = piecesIn(picker).map((piece) => (piece.code === code ? " " : piece.text));
  return kept.join("").replace(/ +/g, " ").trim();
}

/** All that is in the box, in pieces. Those that are cards have a code, such as "TH". */
function piecesIn(picker) {
  const spellings = JSON.parse(picker.dataset.spellings);
  const typed = picker.querySelector("[name=cards]").value;
  return [...typed.matchAll(pieceOf(spellings))].map((found) => {
    const rank = (found[1] ?? found[4])?.toLowerCase();
    const suit = (found[2] ?? found[3])?.toLowerCase();
    return { text: found[0], code: rank && spellings.ranks[rank] + spellings.suits[suit] };
  });
}

/** Matches a card with its rank or its suit first, a gap, or a word that is neither. */
function pieceOf({ ranks, suits, separator }) {
  const rank = anyOf(ranks);
  const suit = `${anyOf(suits)}${EMOJI_MARK}?`;
  const rankFirst = `${rank}(?:${separator})?(?:of${separator})?${suit}`;
  return new RegExp([rankFirst, suit + rank, separator, "\\w+", "."].join("|"), "gi");
}

function anyOf(spellings) {
  const longestFirst = Object.keys(spellings).sort((one, other) => other.length - one.length);
  return `(${longestFirst.join("|")})`;
}
