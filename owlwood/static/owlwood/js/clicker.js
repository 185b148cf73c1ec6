/* The keyboard drives the board. A presenter's clicker sends Page Down and Page Up, or the arrows. */
(function () {
  "use strict";
  var BUTTONS = {
    ArrowRight: "forward", ArrowDown: "forward", PageDown: "forward", " ": "forward", Enter: "forward",
    ArrowLeft: "back", ArrowUp: "back", PageUp: "back", h: "help", H: "help"
  };

  document.addEventListener("keydown", function (event) {
    var door = document.getElementById("door-open");
    if (event.key === "Escape") door.checked = false;
    if (!BUTTONS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input:not(#door-open), textarea")) return;
    var presses = event.key === " " || event.key === "Enter";
    // A button that was reached with Tab is pressed as usual; one that was merely clicked is not.
    if (presses && event.target.isTabbedTo) return;
    var button = document.getElementById(BUTTONS[event.key]);
    if (!button && !door.checked) return;
    event.preventDefault();
    if (door.checked) door.checked = false;
    else if (!event.repeat && !document.querySelector(".is-moving")) button.click();
  });

  document.addEventListener("keyup", function (event) {
    if (event.key === "Tab") event.target.isTabbedTo = true;
  });
})();
