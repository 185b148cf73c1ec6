// The quiz page: go on from feedback to the question that came with it, and cheer.
// Practice also heeds the lesson that is going on around it.
(function () {
  "use strict";

  var HEED_MS = 4000;
  var screen = document.getElementById("screen");
  var called = document.getElementById("called");

  function heed() {
    // Being sent elsewhere must not lose an answer that is on its way.
    if (Owlwood.resend.isSending() || document.hidden) return heedLater();
    Owlwood.resend.request("GET", called.getAttribute("data-from"), null, function (xhr) {
      var paused = xhr.responseText !== "";
      if (paused === called.hidden) {
        called.innerHTML = xhr.responseText;
        called.hidden = !paused;
        screen.parentNode.hidden = paused;
        Owlwood.resend.shown(called);
      }
      heedLater();
    }, heedLater);
  }

  function heedLater() {
    setTimeout(heed, HEED_MS);
  }

  if (called) heedLater();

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
