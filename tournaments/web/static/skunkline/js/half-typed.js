// A score that is half typed is carried over when its game's form is rendered again.

const ANSWERS = "input:not([type=hidden])";
let formsBefore = [];
let focusedBefore = null;

document.addEventListener("live:arriving", () => {
  formsBefore = scoreForms();
  focusedBefore = document.activeElement;
});

document.addEventListener("live:updated", () => {
  const newForms = scoreForms().filter((form) => !formsBefore.includes(form));
  for (const old of formsBefore.filter((form) => !form.isConnected)) {
    const successor = newForms.find((form) => gameOf(form) === gameOf(old));
    if (successor) {
      copyAnswers(old, successor);
    }
  }
});

function scoreForms() {
  return [...document.querySelectorAll("form.result")];
}

/** The version differs once the seats have changed, or the director has ruled. */
function gameOf(form) {
  return `${form.getAttribute("action")} ${form.elements.version.value}`;
}

function copyAnswers(old, successor) {
  const typed = old.querySelectorAll(ANSWERS);
  successor.querySelectorAll(ANSWERS).forEach((input, position) => {
    input.value = typed[position].value;
    input.checked = typed[position].checked;
    if (typed[position] === focusedBefore) {
      // Once the page's other listeners have opened the form, since a hidden box takes no cursor.
      queueMicrotask(() => input.focus({ preventScroll: true }));
    }
  });
}
