// Names as people type them, compared as tournaments/clubs/names.py compares them.
// tests/browser/test_repeated_rules.py holds the two to one table of cases.

/** One line, with single spaces and no control characters. */
export function tidy(text) {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim().normalize();
}

/** Accents count: René and Rene may be two people. */
export function isSameName(one, other) {
  return matchKey(one) === matchKey(other);
}

/** For finding a name, where accents and apostrophes should not matter. */
export function searchKey(name) {
  return matchKey(name).normalize("NFKD").replace(/[\p{M}']/gu, "");
}

export function isFoundBy(name, typed) {
  const searched = searchKey(name);
  const words = searchKey(typed).split(" ");
  return words.every((word) => searched.includes(word));
}

/** Mary-Ann O'Neil is M.A.O. */
export function initials(name) {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{N}_'’]*/gu) ?? [];
  return words.map((word) => `${[...word][0].toUpperCase()}.`).join("") || "?";
}

/** These two small letters each share their capital with another spelling. */
function matchKey(name) {
  const small = tidy(name).toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ");
  return small.replaceAll("’", "'");
}
