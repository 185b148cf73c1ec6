// <button data-tick-all="name"> ticks every box of that name, or clears them if all are ticked.
document.querySelectorAll("[data-tick-all]").forEach(function (button) {
  "use strict";
  var boxes = Array.from(button.form.querySelectorAll("[name=" + button.dataset.tickAll + "]"));
  button.hidden = false;
  button.addEventListener("click", function () {
    var tick = boxes.some(function (box) { return !box.checked; });
    boxes.forEach(function (box) { box.checked = tick; });
  });
});
