// A phone's keypad has only digits, so the table that is being typed in offers the other keys.

import { hasKeyboard } from "./desk-cursor.js";
import { BOX } from "./desk-rows.js";

const keys = document.getElementById("sign-keys").content.firstElementChild;
let box = null;

document.addEventListener("focusin", ({ target }) => {
  if (!hasKeyboard() && target.matches(BOX) && !target.form.matches(".three")) {
    box = target;
    box.form.append(keys);
  }
});

// The cursor stays in the box, and so the keypad stays up.
keys.addEventListener("mousedown", (event) => event.preventDefault());

keys.addEventListener("click", ({ target }) => {
  if (target.matches("button") && box.matches(BOX)) {
    box.value = withKey(box.value, target.value);
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

/** A sign goes in front of what has been typed, and the same key again takes it off. */
function withKey(typed, key) {
  const digits = typed.replace(/\D/g, "");
  if (typed.startsWith(key)) {
    return digits;
  }
  return key === "W" ? key : key + digits;
}
