// Small behaviours that any page can ask for with a data attribute.

import "./live.js";
import { guardMovedControls } from "./taps.js";

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
  }
});

document.addEventListener("expired", (event) => {
  event.preventDefault();
  guardMovedControls(() => (event.target.hidden = true));
});

// The page takes its form's address, so that Back returns to this very form and not to a new one.
for (const form of document.querySelectorAll("[data-own-address]")) {
  history.replaceState(null, "", form.getAttribute("action"));
}

document.querySelector("[data-print]")?.addEventListener("click", () => print());
document.querySelector("[data-go-back]")?.addEventListener("click", () => history.back());

// navigator.clipboard is not available over a hall's plain HTTP.
document.addEventListener("click", ({ target: button }) => {
  if (button.dataset.copy) {
    document.getElementById(button.dataset.copy).select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Now press Ctrl and C";
  }
});

// data-when="format=swiss,rotation" shows an element only while that field has one of those values.
// Of several such conditions, with spaces between, any one will do.
for (const element of document.querySelectorAll("[data-when]")) {
  const form = element.closest("form");
  const holds = (condition) => {
    const [name, values] = condition.split("=");
    return values.split(",").includes(form.elements[name].value);
  };
  const update = () => {
    element.hidden = !element.dataset.when.split(" ").some(holds);
  };
  form.addEventListener("change", update);
  update();
}

// In a grid of boxes, Enter goes to the next box that is needed, and at last to the button.
for (const form of document.querySelectorAll("[data-enter-moves-on]")) {
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.type !== "text") {
      return;
    }
    event.preventDefault();
    const stops = [...form.querySelectorAll("input[type=text], button")];
    const later = stops.slice(stops.indexOf(event.target) + 1);
    later.find((stop) => !stop.closest("[data-optional]"))?.focus();
  });
}

const timeZone = document.querySelector("input[type=hidden][name=time_zone]");
if (timeZone) {
  timeZone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

// Nobody is standing by a TV to reload it when its event is made public again.
if (document.querySelector("[data-may-open-later]")) {
  setInterval(async () => {
    const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (reply?.ok) {
      location.reload();
    }
  }, 15000);
}
