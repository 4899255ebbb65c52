// What an old browser gets in place of the site's scripts: the questions that guard a form, and a
// live page that reloads when it has changed. It is ES5.

(function () {
  var ASKS_EVERY = 5000;
  var LEFT_ALONE_FOR = 10000;
  var SECOND_TAP_WITHIN = 600;
  var SENT = "sent at ";
  var etag = document.querySelector("meta[name=live-etag]");
  var isTypedIn = false;
  var lastTouched = 0;
  var pressed = null;

  function each(selector, action) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), action);
  }

  function isAnotherTableTypedIn(form) {
    return Array.prototype.some.call(document.querySelectorAll(".side input"), function (box) {
      return box.form !== form && box.value;
    });
  }

  function questionFor(form) {
    var score = form.elements.score;
    if (score && score.value && Number(score.value) < Number(form.dataset.doubtBelow)) {
      return "Save a score of only " + score.value + "? If that is the gap, choose Cancel and type it under Spread.";
    }
    if (form.closest(".tables") && isAnotherTableTypedIn(form)) {
      return "Only this table will be saved, and you must type the others again. Go on?";
    }
    return (pressed && pressed.form === form && pressed.dataset.confirm) || form.dataset.confirm;
  }

  /** The pegboard stays where it was, and the second half of a double tap lands on nothing. */
  function carryOnAfterSending() {
    var shield = document.createElement("div");
    shield.className = "tap-shield";
    document.body.appendChild(shield);
    setTimeout(function () {
      shield.remove();
    }, SECOND_TAP_WITHIN);
    scrollTo(0, Number(window.name.slice(SENT.length)));
    window.name = "";
  }

  function isInUse() {
    return isTypedIn || Date.now() - lastTouched < LEFT_ALONE_FOR;
  }

  /** A page that was reloaded with no connection would be left showing the browser's error. */
  function reloadIfChanged() {
    var request = new XMLHttpRequest();
    request.open("GET", location.href);
    request.timeout = ASKS_EVERY;
    request.setRequestHeader("X-Poll", "any");
    request.setRequestHeader("If-None-Match", etag ? etag.content : '"none"');
    request.onloadend = function () {
      var hasChanged = request.status === 200 && request.getResponseHeader("ETag");
      var hasMoved = request.status === 200 && request.responseURL !== location.href.split("#")[0];
      var isGone = etag && request.responseText.indexOf('id="problem"') > 0 && request.status < 500;
      each("#offline", function (note) {
        note.hidden = request.status > 0 && request.status < 500;
      });
      if ((hasChanged || hasMoved || isGone) && !isInUse()) {
        location.reload();
      }
    };
    request.send();
  }

  document.addEventListener("click", function (event) {
    pressed = event.target.closest("button");
  });
  document.addEventListener("submit", function (event) {
    var question = questionFor(event.target);
    if (question && !confirm(question)) {
      event.preventDefault();
    } else {
      // The window's name outlasts the page, even where storage is forbidden.
      window.name = SENT + (event.target.classList.contains("move") ? pageYOffset : 0);
    }
  });
  document.addEventListener("input", function () {
    isTypedIn = true;
  });
  ["pointerdown", "touchstart", "keydown"].forEach(function (kind) {
    document.addEventListener(kind, function () {
      lastTouched = Date.now();
    });
  });

  each("[data-print]", function (button) {
    button.onclick = function () {
      print();
    };
  });
  each("[data-go-back]", function (button) {
    button.onclick = function () {
      history.back();
    };
  });
  each("input[type=hidden][name=time_zone]", function (input) {
    input.value = Intl.DateTimeFormat().resolvedOptions().timeZone || "";
  });
  // A keypad has no plus, minus or W, and the desk's own keys need its script.
  each(".tables input[inputmode]", function (input) {
    input.removeAttribute("inputmode");
  });

  if (window.name.indexOf(SENT) === 0) {
    carryOnAfterSending();
  }
  if ((etag && document.getElementById("live")) || document.querySelector("[data-may-open-later]")) {
    setInterval(reloadIfChanged, ASKS_EVERY);
  }
})();
