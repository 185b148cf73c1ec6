/* Sends a child's form without leaving the page, and again and again until the server has it.
   The server counts a repeat once, so sending twice is always safe.

   <form data-resend="#target"> puts the reply into #target. With an empty value, the page handles
   the `owlwood:reply` event itself. While a form is stuck, <html> has the class `is-waiting`.
   Links and other forms wait until the server can be reached: a browser's error page is a dead end. */
(function () {
  "use strict";
  var Owlwood = window.Owlwood;
  if (!Owlwood.isAble) return;
  var TIMEOUT_MS = 8000;
  var SHOW_WAITING_MS = 1200;
  var RETRY_MS = [500, 1000, 2000, 3000];
  var BACK_TO_PLAY = "/play/?go=1";
  var sending = false;
  var lastButton = null;
  var departure = null;

  /* Leaves a page that was drawn for others than are on the tablet now. */
  function heedCompany(company) {
    var drawnFor = document.body.getAttribute("data-company");
    var differs = Boolean(company && drawnFor) && company !== drawnFor;
    if (differs) location.replace(BACK_TO_PLAY);
    return differs;
  }

  function startAfresh() {
    document.dispatchEvent(new CustomEvent("owlwood:sent")); // Or it would be sent and refused for ever.
    location.reload();
  }

  /* Longer after each failure, and never the same on two tablets, which would come back together. */
  function pauseAfter(failures, xhr) {
    var asked = xhr ? 1000 * Number(xhr.getResponseHeader("Retry-After")) || 0 : 0;
    return asked + RETRY_MS[Math.min(failures, RETRY_MS.length) - 1] * (0.5 + Math.random());
  }

  /* The server is there, but has too many waiting. */
  function isTurnedAway(xhr) {
    return xhr.status === 503 && xhr.getResponseHeader("Retry-After") !== null;
  }

  function open(method, url, body, failures) {
    var xhr = new XMLHttpRequest();
    xhr.open(method, url);
    xhr.timeout = TIMEOUT_MS;
    // The server answers these as it answers htmx: with a fragment, or with HX-Redirect.
    xhr.setRequestHeader("HX-Request", "true");
    if (failures) xhr.setRequestHeader("Owlwood-Repeat", "1"); // A crowded server lets these in first.
    if (body !== null) xhr.setRequestHeader("Content-Type", "application/x-www-form-urlencoded");
    return xhr;
  }

  /* Calls done(xhr) once the server has answered, or fail(xhr) if it is worth trying again. */
  function request(method, url, body, done, fail, failures) {
    var xhr = open(method, url, body, failures);
    xhr.onerror = xhr.ontimeout = function () { fail(xhr); };
    xhr.onload = function () {
      // A fragment that comes with it leads there in its own way.
      var elsewhere = !xhr.responseText && xhr.getResponseHeader("HX-Redirect");
      if (elsewhere) location.replace(elsewhere);
      else if (xhr.status >= 500 || xhr.status === 408 || xhr.status === 429) fail(xhr);
      else if (xhr.status === 404) location.replace(BACK_TO_PLAY);
      else if (xhr.status >= 400) startAfresh();
      else if (!heedCompany(xhr.getResponseHeader("Owlwood-Company"))) done(xhr);
    };
    xhr.send(body);
  }

  function showWaiting(waiting) {
    document.documentElement.classList.toggle("is-waiting", waiting);
  }

  /* Says why this request failed. With null, all is well again. */
  function showTrouble(xhr) {
    var isCrowded = xhr !== null && isTurnedAway(xhr);
    document.documentElement.classList.toggle("is-crowded", isCrowded);
    document.documentElement.classList.toggle("is-offline", xhr !== null && !isCrowded);
  }

  function shown(region) {
    region.dispatchEvent(new CustomEvent("owlwood:shown", { bubbles: true }));
  }

  /* By hand, since older browsers cannot read a FormData. */
  function fieldsOf(form, button) {
    var fields = new URLSearchParams();
    [].forEach.call(form.elements, function (field) {
      var counts = field.tagName === "BUTTON" ? field === button : !/checkbox|radio/.test(field.type) || field.checked;
      if (field.name && !field.disabled && counts) fields.append(field.name, field.value);
    });
    return fields.toString();
  }

  function addressOf(form, button) {
    return (button && button.getAttribute("formaction")) || form.getAttribute("action") || location.href;
  }

  function send(form, button) {
    var fields = fieldsOf(form, button);
    var url = addressOf(form, button);
    var target = form.getAttribute("data-resend");
    var slow = setTimeout(showWaiting, SHOW_WAITING_MS, true);
    var failures = 0;

    function done(xhr) {
      clearTimeout(slow);
      showWaiting(false);
      showTrouble(null);
      sending = false;
      document.dispatchEvent(new CustomEvent("owlwood:sent"));
      if (target) {
        var region = document.querySelector(target);
        region.innerHTML = xhr.responseText;
        shown(region);
      }
      document.dispatchEvent(new CustomEvent("owlwood:reply", { detail: xhr.responseText }));
    }

    function attempt() {
      request("POST", url, fields, done, function (xhr) {
        showWaiting(true);
        setTimeout(attempt, pauseAfter(++failures, xhr));
      }, failures);
    }

    sending = true;
    if (button) {
      button.classList.add("is-sent");
      button.dispatchEvent(new CustomEvent("owlwood:sending", { bubbles: true }));
    }
    attempt();
  }

  /* Calls leave() once the server answers and no answer is on its way. The latest wish wins. */
  function whenReachable(leave) {
    var isTrying = departure !== null;
    departure = leave;
    if (!isTrying) tryToLeave();
  }

  function tryToLeave() {
    if (sending) return setTimeout(tryToLeave, 100);
    request("GET", "/healthz", null, function () {
      var leave = departure;
      departure = null;
      showTrouble(null);
      leave();
    }, function (xhr) {
      showTrouble(xhr);
      setTimeout(tryToLeave, pauseAfter(2, xhr));
    });
  }

  function submit(form, button) {
    whenReachable(function () {
      if (button && button.name) {
        var pressed = form.appendChild(document.createElement("input"));
        pressed.type = "hidden";
        pressed.name = button.name;
        pressed.value = button.value;
      }
      form.setAttribute("action", addressOf(form, button));
      form.submit();
    });
  }

  document.addEventListener("click", function (event) {
    // Old Safari's submit event does not say which button was pressed.
    lastButton = event.target.closest("button");
  }, true);

  window.addEventListener("click", function (event) {
    var link = event.target.closest("a[href]");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    whenReachable(function () { location.assign(link.href); });
  });

  window.addEventListener("submit", function (event) {
    if (event.defaultPrevented) return;
    var form = event.target;
    var button = event.submitter || (lastButton && lastButton.form === form ? lastButton : null);
    event.preventDefault();
    if (!form.hasAttribute("data-resend")) submit(form, button);
    else if (!sending) send(form, button);
  });

  Owlwood.resend = {
    open: open,
    request: request,
    pauseAfter: pauseAfter,
    isTurnedAway: isTurnedAway,
    shown: shown,
    fieldsOf: fieldsOf,
    addressOf: addressOf,
    submit: submit,
    whenReachable: whenReachable,
    heedCompany: heedCompany,
    showTrouble: showTrouble,
    isSending: function () { return sending; }
  };
})();
