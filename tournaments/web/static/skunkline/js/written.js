// Spreads as they are written on a card. The server reads them again, and has the last word.

/** Gives null for anything but a whole number such as 18, +18, -7, 7- or (7). */
export function readSpread(text) {
  const found = /^([-+(]?) ?(\d{1,6})([-)]?)$/.exec(text.trim().replace(/[−–]/g, "-"));
  if (!found) {
    return null;
  }
  const isLoss = found[1] === "-" || found[3] !== "";
  return isLoss ? -Number(found[2]) : Number(found[2]);
}

export function signed(spread) {
  return spread > 0 ? `+${spread}` : String(spread).replace("-", "−");
}
