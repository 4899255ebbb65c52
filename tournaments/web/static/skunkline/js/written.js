// Numbers as they are written on a card. The server reads them again, and has the last word.
// tests/browser/test_repeated_rules.py holds the two to one table of cases.

const WHOLE_NUMBER = /^([+-]?) ?(\d{1,9})(?:[.,]0{1,2})?$/;
const GROUPED_NUMBER = /^([+-]?) ?([1-9]\d{0,2}[., '’](?!000)\d{3})$/;
const DASHES = /[−–—\u2011]/g;

/** Gives null for anything but a whole number such as 18, +18, −7, (7), 7-, 12.0 or 1,089. */
export function readWholeNumber(text) {
  const plain = withSignFirst(text.trim().replace(DASHES, "-").replace(/^'/, ""));
  const found = WHOLE_NUMBER.exec(plain) ?? GROUPED_NUMBER.exec(plain);
  if (!found) {
    return null;
  }
  const size = Number(found[2].replace(/\D/g, ""));
  return found[1] === "-" && size > 0 ? -size : size;
}

function withSignFirst(text) {
  if (text.startsWith("(") && text.endsWith(")")) {
    return `-${text.slice(1, -1)}`;
  }
  return text.endsWith("-") ? `-${text.slice(0, -1)}` : text;
}

export function signed(spread) {
  return spread > 0 ? `+${spread}` : String(spread).replace("-", "−");
}
