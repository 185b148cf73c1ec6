/* Plays a table's events on the board, one after another: the die, cards, hops and captions.

   It knows no game. Pawns are [data-pawn="seat:pawn"], the board's data-spots says where fields
   lie, and an event has a caption if #captions holds one for its kind. */
(function () {
  "use strict";
  var Owlwood = window.Owlwood;
  if (!Owlwood.isAble) return;
  var page = document.getElementById("play");
  var art = page.querySelector("[data-spots]");
  var spots = art ? JSON.parse(art.getAttribute("data-spots")) : {};
  var stillness = window.matchMedia("(prefers-reduced-motion: reduce)");
  var HOP_MS = 240, TUMBLE_MS = 90, TUMBLES = 6, FLIGHT_MS = 550, FLIP_MS = 200;
  var CAPTION_PAUSE_MS = 1000, CAPTION_MS = 2600;
  var captionTimer;

  /* Calls step(item) for each item, `ms` apart, then done(). */
  function inTurn(items, ms, step, done) {
    if (!items.length) return done();
    step(items[0]);
    setTimeout(inTurn, ms, items.slice(1), ms, step, done);
  }

  function pawnOf(event) {
    return page.querySelector("#pieces [data-pawn='" + event.seat + ":" + (event.pawn || 0) + "']");
  }

  function put(event, place) {
    var own = event.seat + ":" + place;
    var at = spots[own + ":" + event.pawn] || spots[own] || spots[place];
    var pawn = pawnOf(event);
    if (!at || !pawn) return;
    pawn.style.left = at[0] / 10 + 50 + "%";
    pawn.style.top = at[1] / 10 + 50 + "%";
  }

  function travel(event, style, places, ms, sound, done) {
    var pawn = pawnOf(event);
    if (!pawn) return done();
    pawn.classList.add(style);
    inTurn(places, ms, function (place) {
      put(event, place);
      Owlwood.sound.play(sound);
    }, function () {
      pawn.classList.remove(style);
      done();
    });
  }

  var MOVEMENTS = {
    roll: function (event, done) {
      var die = page.querySelector("[data-die]");
      if (!die) return done();
      var faces = [];
      for (var left = TUMBLES; left >= 0; left--) faces.push((event.value - 1 + left * 5) % 6 + 1);
      die.setAttribute("class", "die die--thrown is-rolling");
      Owlwood.sound.play("roll");
      inTurn(faces, TUMBLE_MS, function (pips) {
        die.firstChild.setAttributeNS("http://www.w3.org/1999/xlink", "href", "#die-" + pips);
      }, function () { setTimeout(done, HOP_MS); });
    },
    draw: function (event, done) {
      var card = page.querySelector("[data-card]");
      if (card) card.classList.add("is-turning");
      Owlwood.sound.play("card");
      setTimeout(done, FLIP_MS);
    },
    hop: function (event, done) { travel(event, "is-hopping", event.path, HOP_MS, "hop", done); },
    capture: function (event, done) { travel(event, "is-flying", [event.to], FLIGHT_MS, "capture", done); },
    bring_in: function (event, done) { travel(event, "is-flying", [event.to || 0], FLIGHT_MS, "hop", done); },
    gain: function (event, done) {
      var token = event.what === "token" && page.querySelector("[data-token='" + event.value + "']");
      if (token) token.classList.add("is-taken");
      done();
    },
    fit: function (event, done) {
      var gap = page.querySelector("[data-gap='" + event.seat + ":" + event.value + "']");
      var piece = page.querySelector("[value='" + event.seat + ":fit:" + event.value + "']");
      if (!gap || !piece) return done();
      var from = piece.getBoundingClientRect(), to = gap.getBoundingClientRect();
      var x = (to.left + to.right - from.left - from.right) / 2;
      var y = (to.top + to.bottom - from.top - from.bottom) / 2;
      piece.classList.add("is-fitting");
      piece.style.transform = "translate(" + x + "px," + y + "px) scale(1.6)";
      Owlwood.sound.play("gain");
      setTimeout(done, FLIGHT_MS);
    }
  };

  /* Reads words to a child on this tablet who cannot. With a seat, only if it is theirs. */
  function tell(words, seat) {
    var seats = page.getAttribute("data-speaks-for");
    var theirs = seats && (seat === undefined || seats.indexOf(seat) >= 0);
    if (theirs && !Owlwood.sound.isMuted()) Owlwood.speech.say(words);
  }

  /* Shows what happened beside whom it happened to. False if the event has no caption. */
  function caption(event) {
    var detail = event.what || event.why;
    var model = page.querySelector("[data-caption='" + event.kind + (detail ? "-" + detail : "") + "']");
    if (!model) return false;
    var box = document.getElementById("caption");
    var line = model.cloneNode(true);
    var player = page.querySelector("[data-seat='" + event.seat + "']");
    line.removeAttribute("data-caption");
    if (player) {
      var animal = line.insertBefore(player.querySelector("img").cloneNode(), line.firstChild);
      animal.className = "picture";
      animal.alt = player.querySelector(".player__name").textContent;
      line.className = "seat-" + event.seat;
    }
    box.textContent = "";
    box.appendChild(line);
    Owlwood.sound.play(line.getAttribute("data-sound"));
    if (line.hasAttribute("data-spoken")) tell(line.textContent, event.seat);
    clearTimeout(captionTimer);
    captionTimer = setTimeout(function () { box.textContent = ""; }, CAPTION_MS);
    return true;
  }

  function play(events, done) {
    if (!events.length) return done();
    var event = events[0];
    var move = !stillness.matches && MOVEMENTS[event.kind];

    function afterwards() {
      var rest = events.slice(1);
      if (event.kind === "end") Owlwood.sound.play("win");
      if (caption(event) && !stillness.matches) setTimeout(play, CAPTION_PAUSE_MS, rest, done);
      else play(rest, done);
    }

    if (move) move(event, afterwards);
    else afterwards();
  }

  document.addEventListener("owlwood:shown", function (event) {
    if (event.target.querySelector(".your-turn")) Owlwood.sound.play("turn");
  });

  Owlwood.movement = { play: play, tell: tell };
})();
