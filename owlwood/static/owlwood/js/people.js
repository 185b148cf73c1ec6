/* Conveniences on adults' pages. Each control stays hidden where scripts are off. */
(function () {
  "use strict";

  function offer(selector, action) {
    document.querySelectorAll(selector).forEach(function (control) {
      control.hidden = false;
      control.addEventListener("click", function () { action(control); });
    });
  }

  offer("[data-print]", function () { window.print(); });

  // A box for all: of the form's pupils, or of whatever the `data-ticks` around it names.
  function boxesOf(all) {
    var group = all.closest("[data-ticks]");
    var name = group ? group.getAttribute("data-ticks") : "pupils";
    return Array.prototype.slice.call((group || all.form).querySelectorAll('[name="' + name + '"]'));
  }

  offer("[data-tick-all]", function (all) {
    boxesOf(all).forEach(function (box) { box.checked = all.checked; });
  });

  document.querySelectorAll("[data-tick-all]").forEach(function (all) {
    function follow() {
      var ticked = boxesOf(all).filter(function (box) { return box.checked; }).length;
      all.checked = ticked === boxesOf(all).length;
      all.indeterminate = ticked > 0 && !all.checked;
    }
    all.form.addEventListener("change", follow);
    follow();
  });

  // The Clipboard API needs HTTPS, which a school's network may not have.
  offer("[data-copy]", function (button) {
    var link = button.parentNode.querySelector("input, textarea");
    link.select();
    link.setSelectionRange(0, link.value.length);
    if (document.execCommand("copy")) button.textContent = button.getAttribute("data-copy");
    button.focus();
  });

  // The browser asks before a page is left with words that are not saved.
  document.querySelectorAll("[data-unsaved]").forEach(function (form) {
    form.addEventListener("input", function () { form.setAttribute("data-unsaved", "yes"); });
    form.addEventListener("submit", function () { form.setAttribute("data-unsaved", ""); });
    addEventListener("beforeunload", function (event) {
      if (form.getAttribute("data-unsaved")) event.preventDefault();
    });
  });

  // The browser knows where the teacher is better than a rented server does.
  var zones = document.querySelector("[data-time-zone]");
  if (zones && !zones.form.querySelector('[role="alert"]')) {
    var chosen = zones.value;
    zones.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (!zones.value) zones.value = chosen;
  }
})();
