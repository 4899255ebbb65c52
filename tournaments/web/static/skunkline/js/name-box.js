// Check-in's box for names. It asks before it takes a name that could mean someone already listed.

import { isSameName, searchKey, tidy } from "./names.js";
import { makeNote } from "./notes.js";
import { keep, recall } from "./storage.js";
import { guardMovedControls } from "./taps.js";

// How the roster tells namesakes apart: "Al Lee (2)" or "Al Lee (no. 417)".
const NAMESAKES_MARK = / \((\d+|no\. .+)\)$/;
const MOST_OFFERED = 6;
const UNDECIDED = `skunkline-undecided:${location.pathname}`;
const FOR_ANOTHER = "For someone else of that name, add an initial.";

export class NameBox {
  /** `listed` gives each {name, isHere} on the page. `onNames` is given those that are settled. */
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
    for (const name of recall("sessionStorage", UNDECIDED) ?? []) {
      this.ask(name, this.doubtAbout(name, true));
    }
  }

  get undecided() {
    return [...this.questions.children].map((question) => question.dataset.name);
  }

  /** For a button that must wait. Says whether there was a question. */
  insistOnAnAnswer() {
    const question = this.questions.firstElementChild;
    if (question && !question.querySelector("strong")) {
      question.prepend(Object.assign(document.createElement("strong"), { textContent: "Answer this first." }));
    }
    question?.focus();
    return question !== null;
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
    const settled = [];
    this.box.value = "";
    for (const name of typed) {
      const doubt = this.doubtAbout(name, typed.length === 1);
      if (doubt) {
        guardMovedControls(() => this.ask(name, doubt));
      } else {
        settled.push(name);
      }
    }
    this.onNames(settled);
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * Gives a sentence, and the answers as [label, name], or null if the name is plain.
   * A pasted list is of whole names. One that is typed alone may be just the start of one.
   */
  doubtAbout(name, isAlone) {
    const same = this.listed().find((other) => isSameName(other.name, name));
    if (same) {
      const sentence = `${same.name} is already here. ${FOR_ANOTHER}`;
      return same.isHere && isAlone ? { sentence, answers: [["OK"]] } : null;
    }
    const others = this.listed().map((other) => other.name);
    const namesakes = others.filter((other) => isSameName(unmarked(other), name));
    if (namesakes.length > 0) {
      const answers = [...asAnswers(namesakes), ["None of these"]];
      return { sentence: `Which ${name} is here? ${FOR_ANOTHER}`, answers };
    }
    const alike = others.filter((other) => (isAlone ? starts : isSpeltAlike)(other, name));
    const answers = [...asAnswers(alike), [`Add “${name}” as someone new`, name], ["None of these"]];
    return alike.length > 0 ? { sentence: `Who is “${name}”?`, answers } : null;
  }

  /** The cursor stays in the box, where the next name may already be on its way. */
  ask(name, doubt) {
    if (!doubt || this.undecided.some((other) => isSameName(other, name))) {
      return;
    }
    const answerWith = (meant) => () => {
      guardMovedControls(() => question.remove());
      keep("sessionStorage", UNDECIDED, this.undecided);
      this.onNames(meant ? [meant] : []);
      this.box.focus();
    };
    const buttons = doubt.answers.map(([label, meant]) => [label, answerWith(meant)]);
    const question = makeNote("warning", doubt.sentence, buttons);
    question.dataset.name = name;
    question.tabIndex = -1;
    question.setAttribute("role", "status");
    this.questions.append(question);
    keep("sessionStorage", UNDECIDED, this.undecided);
  }
}

function asAnswers(names) {
  return names.slice(0, MOST_OFFERED).map((name) => [name, name]);
}

function unmarked(listedName) {
  return listedName.replace(NAMESAKES_MARK, "");
}

function isSpeltAlike(listedName, typed) {
  return wordsIn(unmarked(listedName)).join() === wordsIn(typed).join();
}

function starts(listedName, typed) {
  const words = wordsIn(listedName);
  return wordsIn(typed).every((beginning) => words.some((word) => word.startsWith(beginning)));
}

function wordsIn(name) {
  return searchKey(name).split(/[ -]/);
}
