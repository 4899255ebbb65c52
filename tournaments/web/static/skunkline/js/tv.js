// The TV turns its own pages. This is ES5, because a TV's own browser is often years old, and there
// it is reloaded whenever anything changes.

(function () {
  var SLIDE_LASTS = 10000;
  var SMALLEST_ON_ONE_LINE = 0.6;
  var SMALLEST = 0.3;
  var KEPT_AS = "skunkline-tv:" + location.pathname;
  var pause = document.querySelector("[data-pause]");
  var state = recalled() || { celebrated: all(".celebration").length };

  function all(selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  }

  function recalled() {
    try {
      return JSON.parse(sessionStorage.getItem(KEPT_AS));
    } catch (error) {
      return null;
    }
  }

  function keep() {
    try {
      sessionStorage.setItem(KEPT_AS, JSON.stringify(state));
    } catch (error) {
      // It then starts from the first slide after a reload.
    }
  }

  /** While the room is finding its seats, they come round again after each other slide. */
  function slidesInTurn() {
    var seats = all("[data-kind=seating]");
    var others = all(".slide:not([data-kind=seating])");
    if (!document.querySelector("[data-seats-lead]") || others.length === 0) {
      return all(".slide");
    }
    return others.reduce(function (turns, other) {
      return turns.concat(seats, other);
    }, []);
  }

  function turnTo(position) {
    state.position = position;
    state.turnedAt = Date.now();
    showSlide();
  }

  function showSlide() {
    var turns = slidesInTurn();
    state.position = state.position % turns.length || 0;
    all(".slide").forEach(function (slide) {
      slide.classList.toggle("showing", slide === turns[state.position]);
    });
    pause.setAttribute("aria-pressed", Boolean(state.isPaused));
    all(".showing .name, .showing .against").forEach(fit);
    keep();
  }

  /** A long name is set smaller, and then on two lines, so that two Margarets can be told apart. */
  function fit(name) {
    name.style.fontSize = "";
    name.classList.remove("on-two-lines");
    for (var size = 0.95; size > SMALLEST && overflows(name); size -= 0.05) {
      name.style.fontSize = size + "em";
      name.classList.toggle("on-two-lines", size < SMALLEST_ON_ONE_LINE);
    }
  }

  function overflows(name) {
    var isTooTall = name.classList.contains("on-two-lines") && name.offsetHeight > name.parentNode.offsetHeight;
    return name.scrollWidth > name.clientWidth || isTooTall;
  }

  function showWhatIsNew() {
    var draw = document.querySelector("[data-draw]").dataset.draw;
    var celebrations = all(".celebration").length;
    if (celebrations > state.celebrated) {
      turnTo(slidesInTurn().length - 1);
    } else if (draw !== state.draw && !state.isPaused) {
      turnTo(0);
    }
    state.draw = draw;
    state.celebrated = celebrations;
    showSlide();
  }

  /** Browsers allow it only on the laptop itself, or over https. */
  function keepAwake() {
    if (navigator.wakeLock && !document.hidden) {
      navigator.wakeLock.request("screen").catch(function () {});
    }
  }

  pause.addEventListener("click", function () {
    state.isPaused = !state.isPaused;
    turnTo(state.position);
  });
  document.querySelector("[data-next]").addEventListener("click", function () {
    turnTo(state.position + 1);
  });
  document.querySelector("[data-full-screen]").addEventListener("click", function () {
    var page = document.documentElement;
    (page.requestFullscreen || page.webkitRequestFullscreen).call(page);
    keepAwake();
  });
  document.addEventListener("live:updated", showWhatIsNew);
  document.addEventListener("visibilitychange", keepAwake);
  addEventListener("resize", showSlide);
  setInterval(function () {
    if (!state.isPaused && Math.abs(Date.now() - state.turnedAt) >= SLIDE_LASTS) {
      turnTo(state.position + 1);
    }
  }, 250);

  document.body.classList.add("turning");
  showWhatIsNew();
  keepAwake();
})();
