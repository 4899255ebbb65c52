// What a result will mean, shown before it is saved. The server says what each score earns.

/** Gives {fault}, or {story, credit, skunk}. */
export function describe(form) {
  const target = Number(form.dataset.target);
  const typed = form.elements.score.value.trim();
  if (!/^\d+$/.test(typed) || Number(typed) >= target) {
    return { fault: `Type a score from 0 to ${target - 1}, or a spread from 1 to ${target}.` };
  }
  const score = Number(typed);
  const won = form.elements.outcome.value === "won";
  const band = JSON.parse(form.dataset.bands).find((each) => score <= each.highest);
  return {
    story: `You ${won ? "beat" : "lost to"} ${form.dataset.opponent} ${target}–${score}.`,
    credit: creditInWords(form, band, won, target - score),
    skunk: band.skunk,
  };
}

/** The score and the spread are two ways to say one thing, so each fills in the other. */
export function fillOtherBox(box) {
  const { score, spread } = box.form.elements;
  const typed = box.value.trim().replace(box === spread ? /^[-+−]/ : "", "");
  const rest = Number(box.form.dataset.target) - Number(typed);
  const other = box === score ? spread : score;
  other.value = /^\d+$/.test(typed) && rest >= 0 ? rest : "";
}

function creditInWords(form, band, won, spread) {
  const exclamation = band.skunk ? `${capitalised(band.skunk)}${won ? "" : "ed"}! ` : "";
  if ("uncounted" in form.dataset) {
    return `${exclamation}Not on your card`;
  }
  if (!won) {
    return `${exclamation}0 points, −${spread}`;
  }
  return `${exclamation}${band.points} ${band.points === 1 ? "point" : "points"}, +${spread}`;
}

function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
