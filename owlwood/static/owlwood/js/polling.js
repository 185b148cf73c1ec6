/* For a region that htmx refreshes by itself (`data-polled`). */
(function () {
  "use strict";
  var pressed = false;
  var shown = null;

  function isPolled(event) {
    return event.detail.elt.hasAttribute("data-polled");
  }

  // A button that is replaced between press and release is never clicked.
  document.addEventListener("pointerdown", function () { pressed = true; });
  ["pointerup", "pointercancel"].forEach(function (name) {
    document.addEventListener(name, function () { setTimeout(function () { pressed = false; }, 100); });
  });

  document.addEventListener("htmx:beforeSwap", function (event) {
    if (!isPolled(event)) return;
    var xhr = event.detail.xhr;
    // Signed out meanwhile: the reply is the sign-in page, which does not belong in the region.
    if (xhr.status === 404 || new URL(xhr.responseURL).pathname !== location.pathname) {
      event.detail.shouldSwap = false;
      location.reload();
    } else if (pressed || xhr.responseText === shown) {
      event.detail.shouldSwap = false; // Redrawing for nothing loses a screen reader's place.
    } else {
      shown = xhr.responseText;
    }
  });

  document.addEventListener("htmx:afterRequest", function (event) {
    var warning = document.getElementById("out-of-touch");
    if (warning && isPolled(event)) warning.hidden = Boolean(event.detail.successful);
  });
})();
