// Loads a page's script only in a browser that can run all of it. Any other is left with the plain
// forms, which is safer than a script that half works. This file is ES5, so that all can read it.

(function () {
  var isRecent = Boolean(
    window.SubmitEvent && "submitter" in SubmitEvent.prototype && Array.prototype.at
  );
  var tag = document.currentScript;

  // Written, not appended: only a script that the parser meets waits for the page, in its order.
  if (isRecent) {
    document.documentElement.classList.add("scripted");
    document.write('<script type="module" blocking="render" src="' + tag.dataset.module + '"></script>');
  } else if (tag.dataset.fallback) {
    document.write('<script defer src="' + tag.dataset.fallback + '"></script>');
  }
})();
