// A changed answer is previewed at once, so that what is imported is always what was shown.

const form = document.getElementById("import");

form.querySelector("[data-previews-again]")?.addEventListener("change", ({ target }) => {
  if (target.matches("[name^=column-]")) {
    // Several columns usually change together, so the director says when they are done.
    askForAnotherPreview();
  } else {
    form.requestSubmit(document.getElementById("look-again"));
  }
});

form.querySelector(".panel").addEventListener("change", askForAnotherPreview);

function askForAnotherPreview() {
  const button = form.querySelector("[name=import]");
  button?.removeAttribute("name");
  button?.replaceChildren("Preview again");
}
