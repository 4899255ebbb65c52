// A preview holds only for the answers that it was made with, so a new answer asks for another.

const form = document.getElementById("confirm");

form.addEventListener("change", () => {
  const button = form.querySelector("button.primary");
  button.name = "again";
  button.textContent = "Show what that would do";
  document.getElementById("outcome").hidden = true;
});

// This page answers a post, so Back or Reload would fail, or offer the step a second time.
history.replaceState(null, "", document.getElementById("leave-it").href);
