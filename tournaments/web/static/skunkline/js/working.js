// A step in a big event can take several seconds, and the page says so while it waits.

const QUIET_MILLISECONDS = 1000;
let timer;

function sayThatWorkIsUnderWay() {
  const note = document.createElement("p");
  note.id = "working";
  note.className = "note";
  note.setAttribute("role", "alert");
  note.textContent = "Working on it. In a big event, this takes a few seconds.";
  document.body.append(note);
}

function forget() {
  clearTimeout(timer);
  document.getElementById("working")?.remove();
}

// On the window, so that any script that sends the form itself has had its turn.
addEventListener("submit", (event) => {
  if (!event.defaultPrevented && event.target.method === "post") {
    forget();
    timer = setTimeout(sayThatWorkIsUnderWay, QUIET_MILLISECONDS);
  }
});

// Back may show this very page again.
addEventListener("pagehide", forget);
