/* The sign-in keypads. Their keys are form buttons; this saves a trip to the server for each. */
(function () {
  "use strict";

  var form = document.querySelector("[data-keypad]");
  if (!form) return;
  var entered = form.elements.entered;
  var longest = Number(form.getAttribute("data-keypad"));
  var isPassword = form.hasAttribute("data-pictures");

  function keyFor(value) {
    return form.querySelector('[name="key"][value="' + value + '"]');
  }

  function show() {
    if (!isPassword) {
      form.querySelector("output").textContent = entered.value;
      return;
    }
    form.querySelectorAll(".slot").forEach(function (slot, place) {
      var key = entered.value.charAt(place);
      slot.textContent = "";
      if (key) slot.appendChild(keyFor(key).firstElementChild.cloneNode());
    });
  }

  function press(key) {
    var isRepeat = isPassword && entered.value.indexOf(key) >= 0;
    if (key === "back") entered.value = entered.value.slice(0, -1);
    else if (entered.value.length < longest && !isRepeat) entered.value += key;
    else return;
    show();
    if (isPassword && entered.value.length === longest) form.submit();
  }

  form.addEventListener("click", function (event) {
    var button = event.target.closest('[name="key"]');
    if (!button) return;
    event.preventDefault();
    press(button.value);
  });

  document.addEventListener("keydown", function (event) {
    if (isPassword || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[0-9]$/.test(event.key)) press(event.key);
    else if (event.key === "Backspace") press("back");
    else if (event.key === "Enter" && event.target === document.body) form.submit();
  });
})();
