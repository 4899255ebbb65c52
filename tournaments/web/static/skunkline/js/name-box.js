// Check-in's box for names. It asks before it takes a name that could mean someone already listed.

import { isSameName, searchKey, tidy } from "./names.js";
import { makeNote } from "./notes.js";
import { guardMovedControls } from "./taps.js";

// How the roster tells namesakes apart: "Al Lee (2)" or "Al Lee (no. 417)".
const NAMESAKES_MARK = / \((\d+|no\. .+)\)$/;
const MOST_OFFERED = 6;

export class NameBox {
  /** `listed` gives the names on the page. `onNames` is given those that have been settled on. */
  constructor({ listed, onNames }) {
    this.box = document.getElementById("name-box");
    this.questions = document.getElementById("name-questions");
    this.listed = listed;
    this.onNames = onNames;
    this.box.addEventListener("keydown", (event) => event.key === "Enter" && this.onEnter(event));
    document.getElementById("add")?.addEventListener("click", (event) => this.onEnter(event));
    if (matchMedia("(pointer: fine)").matches) {
      this.box.focus({ preventScroll: true });
    }
  }

  get undecided() {
    return [...this.questions.children].map((question) => question.dataset.name);
  }

  /** Says whether there was one. */
  showAnyQuestion() {
    this.questions.firstElementChild?.focus();
    return this.undecided.length > 0;
  }

  onEnter(event) {
    event.preventDefault();
    if (document.getElementById("add")) {
      this.takeWhatIsTyped();
      this.box.focus();
    }
  }

  takeWhatIsTyped() {
    const typed = this.box.value.split("\n").map(tidy).filter(Boolean);
    this.box.value = "";
    this.take(typed);
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  take(names) {
    const settled = [];
    for (const name of names) {
      const meant = this.whoElseItCouldMean(name, names.length === 1);
      if (meant.length === 0) {
        settled.push(name);
      } else if (!this.undecided.some((other) => isSameName(other, name))) {
        guardMovedControls(() => this.ask(name, meant));
      }
    }
    this.onNames(settled);
  }

  /** A pasted list is of whole names. One that is typed alone may be just the start of one. */
  whoElseItCouldMean(name, mayBeAStart) {
    const listed = this.listed();
    if (listed.some((other) => isSameName(other, name))) {
      return [];
    }
    const namesakes = listed.filter((other) => isNamesake(other, name));
    return namesakes.length > 0 || !mayBeAStart ? namesakes : listed.filter((other) => starts(other, name));
  }

  /** The cursor stays in the box, where the next name may already be on its way. */
  ask(name, meant) {
    const answer = (names) => () => {
      guardMovedControls(() => question.remove());
      this.onNames(names);
      this.box.focus();
    };
    const isShared = isNamesake(meant[0], name);
    const answers = meant.slice(0, MOST_OFFERED).map((other) => [other, answer([other])]);
    if (!isShared) {
      answers.push([`Add “${name}” as someone new`, answer([name])]);
    }
    answers.push(["None of these", answer([])]);
    const sentence = isShared
      ? `Which ${name} is here? For someone new, add an initial to the name.`
      : `Who is “${name}”?`;
    const question = makeNote("warning", sentence, answers);
    question.dataset.name = name;
    question.tabIndex = -1;
    question.setAttribute("role", "status");
    this.questions.append(question);
  }
}

function isNamesake(listedName, name) {
  return isSameName(listedName.replace(NAMESAKES_MARK, ""), name);
}

function starts(listedName, typed) {
  const words = searchKey(listedName).split(/[ -]/);
  const beginnings = searchKey(typed).split(/[ -]/);
  return beginnings.every((beginning) => words.some((word) => word.startsWith(beginning)));
}
