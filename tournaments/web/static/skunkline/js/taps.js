// When a tap changes the page, the second half of a double tap lands on whatever moved in.

const DOUBLE_TAP_WITHIN = 500;

export function ignoreSecondTap() {
  // Taps go to a sheet over the page, which does not even let the focus move.
  const sheet = document.createElement("div");
  sheet.className = "tap-shield";
  sheet.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(sheet);
  setTimeout(() => sheet.remove(), DOUBLE_TAP_WITHIN);
}
