// Counts the round clock down, and hides whatever has data-until once that moment has passed.
// Both go by the server's time, since a phone's may be minutes out. This is ES5, for old TVs.
(function () {
  var NEARLY_TIME = 120;
  var DRIFT_NOTICED = 3;

  var servedAt = Number(document.querySelector("meta[name=server-time]").content);
  var ahead = servedAt - performance.timing.responseStart / 1000;

  function now() {
    return Date.now() / 1000 + ahead;
  }

  function each(selector, action) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), action);
  }

  function inMinutes(seconds) {
    return Math.floor(seconds / 60) + ":" + ("0" + (seconds % 60)).slice(-2);
  }

  function countDown(clock) {
    var left = Math.max(0, Math.ceil(Number(clock.dataset.endsAt) - now()));
    var words = left ? inMinutes(left) : "Time!";
    var face = clock.querySelector("b");
    if (face.textContent !== words) {
      face.textContent = words;
    }
    clock.classList.toggle("nearly-time", left > 0 && left <= NEARLY_TIME);
    clock.classList.toggle("time-is-up", left === 0);
  }

  /** site.js takes this over where it runs, so that nothing moves under a finger. */
  function hideIfExpired(element) {
    if (Number(element.dataset.until) > now()) {
      return;
    }
    if (element.dispatchEvent(new CustomEvent("expired", { bubbles: true, cancelable: true }))) {
      element.hidden = true;
    }
  }

  function tick() {
    each("[data-ends-at]", countDown);
    each("[data-until]:not([hidden])", hideIfExpired);
  }

  // A reply's date is to the second, which is enough to notice that a clock has been set.
  document.addEventListener("live:dated", function (event) {
    if (Math.abs(event.detail - now()) > DRIFT_NOTICED) {
      ahead = event.detail - Date.now() / 1000;
    }
  });
  document.addEventListener("live:updated", tick);
  setInterval(tick, 250);
  tick();
})();
