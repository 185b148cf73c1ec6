/* Calls a pupil back to the game from any other screen, and heeds the teacher's pause.

   While #call has `data-from`, that address is asked for the page's regions, by id. A call is seen
   and heard, and then followed. A `data-patient` page waits until nobody has touched it for a while. */
(function () {
  "use strict";
  var Owlwood = window.Owlwood;
  var call = document.getElementById("call");
  if (!Owlwood.isAble || !call) return;
  var ASK_MS = 4000;
  var patient = call.hasAttribute("data-patient");
  var isSigningIn = document.body.classList.contains("join");
  var FOLLOW_MS = isSigningIn ? 45000 : patient ? 20000 : 3000;
  var drawn = {};
  var asking = false;
  var failures = 0;
  var followTimer = null;

  function follow() {
    Owlwood.resend.whenReachable(function () {
      var link = call.querySelector("a");
      if (link) location.replace(link.href);
    });
  }

  function followLater() {
    clearTimeout(followTimer);
    var link = call.querySelector("a");
    var isSoon = link && link.hasAttribute("data-soon") && !isSigningIn; // The class will not wait.
    followTimer = link ? setTimeout(follow, isSoon ? 1500 : FOLLOW_MS) : null;
  }

  function heed() {
    var isCalled = call.querySelector("a") !== null;
    document.body.classList.toggle("is-called", isCalled);
    document.body.classList.toggle("is-held", call.querySelector("[data-paused]") !== null);
    if (isCalled && Owlwood.sound) Owlwood.sound.play("turn");
    followLater();
  }

  function replace(fresh) {
    var region = document.getElementById(fresh.id);
    var markup = fresh.innerHTML.trim();
    if (!region || markup === (drawn[fresh.id] || region.innerHTML.trim())) return;
    drawn[fresh.id] = region.innerHTML = markup;
    if (region === call) heed();
    Owlwood.resend.shown(region);
  }

  function ask() {
    if (asking || document.hidden || !call.hasAttribute("data-from") || Owlwood.resend.isSending()) return;
    asking = true;
    Owlwood.resend.request("GET", call.getAttribute("data-from"), null, function (xhr) {
      var holder = document.createElement("div");
      asking = false;
      failures = 0;
      holder.innerHTML = xhr.responseText || '<div id="call"></div>';
      Owlwood.resend.showTrouble(null);
      [].forEach.call(holder.children, replace);
    }, function (xhr) {
      asking = false;
      failures++;
      // The child is waiting for nothing, so a crowded server is no news.
      Owlwood.resend.showTrouble(Owlwood.resend.isTurnedAway(xhr) ? null : xhr);
    }, failures);
  }

  setInterval(ask, ASK_MS);
  document.addEventListener("visibilitychange", ask);
  ["click", "keydown"].forEach(function (type) {
    if (patient) window.addEventListener(type, followLater, true);
  });

  heed();

  Owlwood.calls = {
    listenTo: function (address) {
      call.setAttribute("data-from", address);
      ask();
    }
  };
})();
