// What a result will mean, shown before it is saved. The server says what each score earns.

/** Gives {fault}, or {story, hint, credit, skunk}. */
export function describe(form) {
  if (form.matches(".three")) {
    return describeThree(form);
  }
  const target = Number(form.dataset.target);
  const typed = form.elements.score.value.trim();
  const won = form.elements.outcome.value === "won";
  const story = `You ${won ? "beat" : "lost to"} ${form.dataset.opponent}`;
  if (isBlank(form) && "pegsOptional" in form.dataset) {
    return { story: `${story}.`, hint: "Add the score if it was a skunk." };
  }
  if (!isTrailingScore(typed, target)) {
    return { fault: `Type a score from 0 to ${target - 1}, or a spread from 1 to ${target}.` };
  }
  const score = Number(typed);
  const band = bandFor(form, score);
  return {
    story: `${story} ${target}–${score}.`,
    credit: creditInWords(form, band, won, target - score),
    skunk: band.skunk,
  };
}

export function isBlank(form) {
  return [...form.querySelectorAll(".numbers input")].every((box) => !box.value.trim());
}

function describeThree(form) {
  const target = Number(form.dataset.target);
  const boxes = [...form.querySelectorAll(".numbers input")];
  const losers = boxes.filter((box) => isTrailingScore(box.value.trim(), target));
  if (losers.length !== 2) {
    return { fault: `Two of the scores must be from 0 to ${target - 1}.` };
  }
  const scores = losers.map((box) => Number(box.value)).sort((one, other) => other - one);
  const winner = boxes.find((box) => !losers.includes(box)).dataset.name;
  const band = bandFor(form, scores[0]);
  return {
    story: `${winner} won ${[target, ...scores].join("–")}.`,
    credit: `${band.skunk && `${capitalised(band.skunk)}! `}${band.points} to ${winner}`,
    skunk: band.skunk,
  };
}

function isTrailingScore(typed, target) {
  return /^\d+$/.test(typed) && Number(typed) < target;
}

function bandFor(form, score) {
  return JSON.parse(form.dataset.bands).find((band) => score <= band.highest);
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
