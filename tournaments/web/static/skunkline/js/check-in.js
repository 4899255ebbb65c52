// Check-in: finding a name, and saving each tap without leaving the page.
//
// Taps wait in an outbox, as a phone's scores do, so a fast hand or a poor signal loses none.

import { release } from "./live-parts.js";
import { NameBox } from "./name-box.js";
import { isFoundBy } from "./names.js";
import { makeNote } from "./notes.js";
import { Outbox } from "./outbox.js";
import { openAnswer, pack } from "./send.js";
import { guardMovedControls } from "./taps.js";

const tray = document.getElementById("unsaved-taps");
const byName = document.querySelector("#check-in:not(.pairing)");
const outbox = new Outbox(tray.dataset.owner, showOutbox);
const nameBox = byName && new NameBox({ listed, onNames: checkInByName });
let buttonOnHold = null;

byName?.addEventListener("input", showMatching);

document.addEventListener("live:updated", () => {
  showMatching();
  markTapsOnTheirWay();
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented) {
    return;
  }
  if (form.closest("#arrivals") && !("opensAPage" in button.dataset)) {
    event.preventDefault();
    saveTap(form, button);
  } else if (form.id === "check-in") {
    holdUntilAllIsSaved(event);
  }
});

addEventListener("beforeunload", (event) => outbox.waiting.length > 0 && event.preventDefault());

showOutbox();
outbox.sendAll();

function saveTap(form, button) {
  const parcel = pack(form);
  const name = nameOf(form.parentElement);
  const deeds = { "here:on": name, "here:off": `taking ${name} out` };
  parcel.fields.tap = button.value;
  release(form);
  if (!button.matches(".on-its-way")) {
    outbox.add(parcel, deeds[button.value] ?? `a payment by ${name}`);
  }
}

function checkInByName(names) {
  if (names.length === 0) {
    return;
  }
  const parcel = { ...pack(byName), url: document.getElementById("add").getAttribute("formaction") };
  parcel.fields.name = names.join("\n");
  if (document.getElementById("state").dataset.drawn === "yes") {
    openAsAPage(parcel);
  } else {
    outbox.add(parcel, names.join(", "));
  }
}

/** After the draw, an arrival or a departure is previewed on a page of its own. */
function openAsAPage(parcel) {
  delete parcel.fields.idempotency_key;
  openAnswer(parcel);
}

/** Otherwise the draw could leave out someone who had been tapped or typed. */
function holdUntilAllIsSaved(event) {
  const wasOnlyASearch = rows().some((row) => !row.hidden && "here" in row.dataset);
  if (nameBox && wasOnlyASearch && !isAList()) {
    nameBox.box.value = "";
  }
  nameBox?.takeWhatIsTyped();
  if (nameBox?.insistOnAnAnswer()) {
    event.preventDefault();
  } else if (outbox.items.length > 0) {
    event.preventDefault();
    buttonOnHold = event.submitter.value;
    showOutbox();
  }
}

function goOnIfAllIsSaved() {
  const button = buttonOnHold && document.querySelector(`#onward [value="${buttonOnHold}"]`);
  if (outbox.items.some((item) => item.state !== "sending")) {
    buttonOnHold = null;
    if (!tray.querySelector("strong")) {
      tray.firstElementChild?.prepend(Object.assign(document.createElement("strong"), { textContent: "Settle this first." }));
    }
    tray.scrollIntoView({ block: "center" });
  } else if (outbox.items.length === 0) {
    buttonOnHold = null;
    button?.click();
  }
}

function showOutbox() {
  const refused = outbox.items.filter((item) => item.state === "refused");
  const unsent = outbox.items.filter((item) => item.state === "unsent");
  const notes = refused.map(refusalOf);
  if (unsent.length > 0) {
    const names = [...new Set(unsent.map((item) => item.summary))].join(", ");
    notes.push(makeNote("warning", `Not saved yet: ${names}. This page will keep trying.`));
  }
  if (notes.length > 0 || tray.hasChildNodes()) {
    guardMovedControls(() => tray.replaceChildren(...notes));
  }
  markTapsOnTheirWay();
  if (buttonOnHold) {
    goOnIfAllIsSaved();
  }
}

function refusalOf(item) {
  const afterwards = (action) => () => {
    outbox.remove(item);
    action?.();
  };
  if (item.code === "already_drawn") {
    return makeNote("error", `Not saved: ${item.summary}. The seats had just been drawn.`, [
      ["See what it would change", afterwards(() => openAsAPage(item))],
      ["Leave it", afterwards()],
    ]);
  }
  const answers = [["OK", afterwards()]];
  if (item.fields.name && nameBox) {
    answers.unshift(["Mend it", afterwards(() => (nameBox.box.value = item.fields.name))]);
  }
  return makeNote("error", `Not saved: ${item.summary}. ${item.detail}`, answers);
}

function markTapsOnTheirWay() {
  document.querySelectorAll(".on-its-way").forEach((button) => button.classList.remove("on-its-way"));
  for (const { fields } of outbox.waiting) {
    const row = fields.signup ? `#awaited-${fields.signup}` : `#arrival-${fields.player}`;
    const button = document.querySelector(`${row} [value="${fields.tap}"]`);
    button?.classList.add("on-its-way");
  }
}

function showMatching() {
  const wanted = nameBox && !isAList() ? nameBox.box.value : "";
  for (const row of rows()) {
    row.hidden = !isFoundBy(nameOf(row), wanted);
  }
}

function isAList() {
  return nameBox.box.value.trim().includes("\n");
}

function listed() {
  return rows().map((row) => ({ name: nameOf(row), isHere: "here" in row.dataset }));
}

function rows() {
  return [...document.querySelectorAll("#arrivals > li")];
}

function nameOf(row) {
  return row.dataset.name;
}
