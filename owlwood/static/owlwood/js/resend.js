/* Sends a child's form without leaving the page, and again and again until the server has it.
   The server counts a repeat once, so sending twice is always safe.

   <form data-resend="#target"> puts the reply into #target. With an empty value, the page handles
   the `owlwood:reply` event itself. While a form is stuck, <html> has the class `is-waiting`. */
(function () {
  "use strict";
  var Owlwood = (window.Owlwood = window.Owlwood || {});
  var TIMEOUT_MS = 8000;
  var SHOW_WAITING_MS = 1200;
  var RETRY_MS = [500, 1000, 2000, 3000];
  // The second tap of a double tap must not land on what the first one brought up.
  var DOUBLE_TAP_MS = 400;
  var sending = false;
  var tappedAt = 0;
  var sentByTapAt = 0;
  var lastButton = null;

  /* Calls done(xhr) once the server has answered, or fail() if it is worth trying again. */
  function request(method, url, body, done, fail) {
    var xhr = new XMLHttpRequest();
    xhr.open(method, url);
    xhr.timeout = TIMEOUT_MS;
    // The server answers these as it answers htmx: with a fragment, or with HX-Redirect.
    xhr.setRequestHeader("HX-Request", "true");
    if (body !== null) xhr.setRequestHeader("Content-Type", "application/x-www-form-urlencoded");
    xhr.onerror = xhr.ontimeout = fail;
    xhr.onload = function () {
      var elsewhere = xhr.getResponseHeader("HX-Redirect");
      if (elsewhere) location.replace(elsewhere);
      else if (xhr.status >= 500 || xhr.status === 408 || xhr.status === 429) fail();
      else if (xhr.status === 404) location.replace("/");
      else if (xhr.status >= 400) location.reload();
      else done(xhr);
    };
    xhr.send(body);
  }

  function showWaiting(waiting) {
    document.documentElement.classList.toggle("is-waiting", waiting);
  }

  function shown(region) {
    region.dispatchEvent(new CustomEvent("owlwood:shown", { bubbles: true }));
  }

  function send(form, button) {
    var fields = new URLSearchParams();
    new FormData(form).forEach(function (value, name) { fields.append(name, value); });
    if (button && button.name) fields.append(button.name, button.value);
    var url = (button && button.getAttribute("formaction")) || form.getAttribute("action") || location.href;
    var target = form.getAttribute("data-resend");
    var slow = setTimeout(showWaiting, SHOW_WAITING_MS, true);
    var tries = 0;

    function done(xhr) {
      clearTimeout(slow);
      showWaiting(false);
      sending = false;
      if (target) {
        var region = document.querySelector(target);
        region.innerHTML = xhr.responseText;
        shown(region);
      }
      document.dispatchEvent(new CustomEvent("owlwood:reply", { detail: xhr.responseText }));
    }

    function attempt() {
      request("POST", url, fields.toString(), done, function () {
        showWaiting(true);
        setTimeout(attempt, RETRY_MS[Math.min(tries++, RETRY_MS.length - 1)]);
      });
    }

    sending = true;
    if (button) button.classList.add("is-sent");
    sentByTapAt = tappedAt;
    attempt();
  }

  document.addEventListener("click", function (event) {
    // Old Safari's submit event does not say which button was pressed.
    lastButton = event.target.closest ? event.target.closest("button") : null;
    if (event.detail > 1 && Date.now() - sentByTapAt < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    tappedAt = Date.now();
  }, true);

  window.addEventListener("submit", function (event) {
    var form = event.target;
    if (event.defaultPrevented || !form.hasAttribute("data-resend")) return;
    event.preventDefault();
    if (sending) return;
    send(form, event.submitter || (lastButton && lastButton.form === form ? lastButton : null));
  });

  Owlwood.resend = { request: request, shown: shown, isSending: function () { return sending; } };
})();
