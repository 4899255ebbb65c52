// One table's row on the desk.
//
// Its form is "edited" while anything is typed in it, then "sending", then "saved". It is
// "overtaken" once the server's version of the row no longer has the same boxes.

export const BOX = "form:not(.sending, .saved) .side input";

/** The tables that are being played, or null. `page` may be the server's version. */
export function listIn(page) {
  return page.querySelector("#in-play > .tables");
}

export function formOf(row) {
  return row.querySelector("form");
}

export function boxesOf(form) {
  return [...form.querySelectorAll(".side input")];
}

export function gamePageOf(form) {
  return form.querySelector("a.tap").getAttribute("href");
}

export function isBlank(form) {
  return boxesOf(form).every((box) => !box.value.trim());
}

export function isUnsaved(form) {
  return form.matches(".edited:not(.saved)");
}

export function noteTyping(form) {
  form.classList.toggle("edited", !isBlank(form));
  form.classList.remove("handed-over");
  showFault(form, "");
}

export function showState(form, words) {
  const hint = Object.assign(document.createElement("span"), { className: "hint" });
  hint.textContent = words;
  form.querySelector(".state").replaceChildren(hint);
}

/** `choices` names the buttons to offer under it. */
export function showFault(form, sentence, choices = []) {
  form.querySelector(".fault").textContent = sentence;
  form.querySelector(".choices")?.remove();
  if (choices.length > 0) {
    form.append(buttonsFor(choices));
  }
}

function buttonsFor(choices) {
  const buttons = document.getElementById("choices").content.cloneNode(true);
  for (const button of buttons.querySelectorAll("button")) {
    if (!choices.includes(button.dataset.choice)) {
      button.remove();
    }
  }
  return buttons;
}
