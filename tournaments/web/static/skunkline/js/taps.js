// A tap that was aimed just before the page changed would land on whatever moved in.

const TOO_SOON_TO_HAVE_SEEN = 500;
const CONTROLS = "a[href], button, input, label, select, summary, textarea";
const SUBJECT = "[type=hidden]:not([name=csrfmiddlewaretoken], [name=idempotency_key], [data-not-compared])";

/** For a tap that changes the page: the second half of a double tap does nothing. */
export function ignoreSecondTap() {
  addShield();
}

/**
 * Make a change that nobody asked for. For a moment, a control then takes taps only where it
 * already was. A finger cannot be seen coming, so every control in view is guarded.
 */
export function guardMovedControls(change) {
  const before = controlsInView();
  change();
  for (const { meaning, area } of controlsInView()) {
    const earlier = before.find((each) => each.meaning === meaning && overlap(each.area, area));
    const newAreas = earlier ? partsOutside(area, earlier.area) : [area];
    newAreas.forEach(cover);
  }
}

function controlsInView() {
  const view = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  return [...document.querySelectorAll(CONTROLS)]
    .map((control) => ({ control, area: control.getBoundingClientRect() }))
    .filter(({ control, area }) => overlap(area, view) && !isFoldedAway(control))
    .map(({ control, area }) => ({ meaning: meaningOf(control), area }));
}

function isFoldedAway(control) {
  return control.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
}

/** The same for a control and its redrawn copy, if a tap on either would do the same thing. */
function meaningOf(control) {
  const subject = [...(control.form?.querySelectorAll(SUBJECT) ?? [])].map((field) => field.value);
  const own = ["href", "formaction", "name", "value"].map((name) => control.getAttribute(name));
  return JSON.stringify([control.textContent, own, control.form?.getAttribute("action"), subject]);
}

function overlap(one, other) {
  const isLevel = one.top < other.bottom && other.top < one.bottom;
  return isLevel && one.left < other.right && other.left < one.right;
}

function partsOutside({ top, right, bottom, left }, earlier) {
  const whole = { top, right, bottom, left };
  const parts = [
    { ...whole, bottom: earlier.top },
    { ...whole, top: earlier.bottom },
    { ...whole, right: earlier.left },
    { ...whole, left: earlier.right },
  ];
  return parts.filter((part) => part.bottom - part.top >= 1 && part.right - part.left >= 1);
}

function cover({ top, right, bottom, left }) {
  const { style } = addShield();
  style.inset = `${top}px auto auto ${left}px`;
  style.width = `${right - left}px`;
  style.height = `${bottom - top}px`;
}

/** Taps go to a sheet over the page, which does not even let the focus move. */
function addShield() {
  const sheet = document.createElement("div");
  sheet.className = "tap-shield";
  sheet.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(sheet);
  setTimeout(() => sheet.remove(), TOO_SOON_TO_HAVE_SEEN);
  return sheet;
}
