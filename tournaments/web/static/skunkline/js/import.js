// A changed answer must be previewed, so that what is imported is always what was shown.

const form = document.getElementById("import");

for (const part of [form.querySelector(".panel"), ...form.querySelectorAll("[data-changes-the-preview]")]) {
  part.addEventListener("change", previewOrAskTo);
}

/** Several lists usually change together, so for those the director says when they are done. */
function previewOrAskTo({ target }) {
  if (target.matches("[name=dates], [name=one_event], [name=worksheet], [name=no_headings]")) {
    form.requestSubmit(document.getElementById("look-again"));
    return;
  }
  const button = form.querySelector("[name=import]");
  button?.removeAttribute("name");
  button?.replaceChildren("Preview again");
}
