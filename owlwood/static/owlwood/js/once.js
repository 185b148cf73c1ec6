/* A second click while an adult's form is on its way would make the browser throw away the reply
   to the first, and its message with it. The server counts a repeat once in any case. */
(function () {
  "use strict";
  // A form that brings a download, or is stopped, leaves the page standing.
  var PATIENCE_MS = 8000;
  var sent = null;

  addEventListener("submit", function (event) {
    var form = event.target;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    if (sent && sent.form === form && sent.by === event.submitter && Date.now() < sent.until) {
      event.preventDefault();
      return;
    }
    sent = { form: form, by: event.submitter, until: Date.now() + PATIENCE_MS };
  });

  addEventListener("input", function () { sent = null; });
})();

/* Once the phone is handed to a child, an adult's page in another tab must show nothing more. */
(function () {
  "use strict";
  if (!document.querySelector("[data-signed-in]")) return;
  var wasHandedOver = isHandedOver();

  function isHandedOver() { return /(^|; )owlwood_handed=/.test(document.cookie); }

  function hideIfHandedOver() {
    if (wasHandedOver || !isHandedOver() || document.hidden) return;
    document.documentElement.hidden = true;
    location.replace("/");
  }

  document.addEventListener("visibilitychange", hideIfHandedOver);
  addEventListener("focus", hideIfHandedOver);
})();
