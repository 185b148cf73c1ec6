// The quiz page: go on from feedback to the question that came with it, and cheer.
(function () {
  "use strict";

  var screen = document.getElementById("screen");

  document.addEventListener("click", function (event) {
    if (!event.target.closest("[data-next]")) return;
    event.preventDefault();
    screen.innerHTML = screen.querySelector("template").innerHTML;
    Owlwood.resend.shown(screen);
  });

  screen.addEventListener("owlwood:shown", function () {
    var cheer = Array.from(screen.querySelectorAll("[data-cheer]")).pop();
    if (cheer) Owlwood.sound.play(cheer.getAttribute("data-cheer"));
    (screen.querySelector("[data-next]") || screen).focus({ preventScroll: true });
    // The second tap of a double tap must not answer the question that the first brought up.
    screen.classList.add("is-settling");
    setTimeout(function () { screen.classList.remove("is-settling"); }, 300);
  });
})();
