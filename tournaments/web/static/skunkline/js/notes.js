// A note that a script puts on the page: a sentence, and the buttons that answer it.

/** `answers` is a list of [label, action]. */
export function makeNote(kind, sentence, answers = []) {
  const note = Object.assign(document.createElement("div"), { className: `note ${kind} row` });
  note.append(Object.assign(document.createElement("span"), { textContent: sentence }));
  for (const [textContent, action] of answers) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.addEventListener("click", action);
    note.append(button);
  }
  return note;
}
