/* Keeps a table's page in step with the server.

   An update holds regions, matched to the page's by id. Updates are shown one after another: first
   their events are played as movement, then the regions that differ are replaced. A region with
   `data-key` is replaced only when its key differs, so nobody's move wipes a half-typed answer. */
(function () {
  "use strict";
  var Owlwood = window.Owlwood;
  if (!Owlwood.isAble) return;
  var page = document.getElementById("play");
  var PRAISE_MS = 1100;
  var REFUSAL_MS = 4000;

  var revision = Number(page.getAttribute("data-revision"));
  var queue = [];
  var moving = false;
  var held = {}; // Regions that wait until the feedback has been read.
  var drawn = {}; // Each region's markup as the server last sent it.
  var usesKeys = false;
  var feedbackTimer, refusalTimer;

  function byId(id) {
    return document.getElementById(id);
  }

  function replace(fresh) {
    var region = byId(fresh.id);
    var key = fresh.getAttribute("data-key");
    var same = key === null ? drawn[fresh.id] === fresh.innerHTML : key === region.getAttribute("data-key");
    if (same && !fresh.hasAttribute("data-again")) return;
    var focused = region.contains(document.activeElement) ? document.activeElement : null;
    if (key !== null) region.dispatchEvent(new CustomEvent("owlwood:hiding", { bubbles: true }));
    drawn[fresh.id] = region.innerHTML = fresh.innerHTML;
    if (key !== null) region.setAttribute("data-key", key);
    if (focused && focused.value) refocus(region, focused);
    Owlwood.resend.shown(region);
  }

  function refocus(region, old) {
    [].forEach.call(region.querySelectorAll("button"), function (button) {
      if (button.name === old.name && button.value === old.value) button.focus();
    });
  }

  /* A keyboard player whose button has just gone is put on the next thing to do. */
  function focusNext() {
    if (document.activeElement !== document.body || !usesKeys) return;
    var next = page.querySelector("#feedback [data-dismiss]") ||
      page.querySelector("#question [tabindex='0']") ||
      page.querySelector("#targets button, #controls button");
    if (next) next.focus({ preventScroll: true });
  }

  function showFeedback(fresh) {
    var region = byId("feedback");
    region.innerHTML = fresh.innerHTML;
    byId("question").innerHTML = ""; // Its key stays, so an older update cannot bring it back.
    clearTimeout(feedbackTimer);
    Owlwood.resend.shown(region);
    watchFeedback();
    if (region.querySelector(".feedback--right") && Owlwood.sound) Owlwood.sound.play("right");
  }

  function watchFeedback() {
    var region = byId("feedback");
    page.classList.toggle("has-feedback", region.children.length > 0);
    if (region.children.length && !region.querySelector("[data-dismiss]")) {
      feedbackTimer = setTimeout(endPraise, PRAISE_MS);
    }
  }

  // It stays while pawns move, since there is nothing to show in its place yet.
  function endPraise() {
    if (moving) feedbackTimer = setTimeout(endPraise, 100);
    else dismissFeedback();
  }

  function dismissFeedback() {
    clearTimeout(feedbackTimer);
    byId("feedback").innerHTML = "";
    watchFeedback();
    Object.keys(held).forEach(function (id) { replace(held[id]); });
    held = {};
    Owlwood.resend.shown(byId("feedback"));
    settled();
  }

  function showRefusal(text) {
    byId("refusal").textContent = text;
    clearTimeout(refusalTimer);
    if (!text) return;
    refusalTimer = setTimeout(showRefusal, REFUSAL_MS, "");
    Owlwood.movement.tell(text);
  }

  function toggleTour() {
    var opened = page.classList.toggle("is-touring");
    if (opened && usesKeys) page.querySelector("#tour [data-tour]").focus();
    else document.activeElement.blur();
    focusNext();
  }

  // Old Safari's 100vh includes its toolbars. A system keyboard must not shrink the board.
  function measure() {
    if (document.activeElement.tagName !== "INPUT") page.style.setProperty("--height", window.innerHeight + "px");
  }

  // The result stays when the table plays again, and the next game calls as from any other screen.
  function heedEnding() {
    var next = page.querySelector("[data-calls-from]");
    if (page.querySelector(".party")) byId("caption").textContent = "";
    if (next) Owlwood.calls.listenTo(next.getAttribute("data-calls-from"));
  }

  function settled() {
    heedEnding();
    focusNext();
    page.dispatchEvent(new CustomEvent("owlwood:settled", { bubbles: true }));
  }

  function showNext() {
    if (moving || !queue.length) return;
    var update = queue.shift();
    var events = update.events;
    moving = true;
    page.classList.add("is-moving");

    function finish() {
      update.regions.forEach(function (region) {
        var pauses = region.querySelector("[data-paused]") !== null;
        var waits = region.hasAttribute("data-behind-feedback") && page.classList.contains("has-feedback");
        if (region.id === "controls") page.classList.toggle("is-paused", pauses);
        delete held[region.id];
        if (waits && !pauses) held[region.id] = region;
        else replace(region);
      });
      page.style.setProperty("--growth", update.growth);
      byId("growth").textContent = update.growth;
      page.setAttribute("data-revision", update.revision);
      moving = false;
      page.classList.remove("is-moving");
      if (queue.length) showNext();
      else settled();
    }

    // A tablet that has fallen behind catches up rather than replaying every hop.
    if (events.length && queue.length < 3 && !document.hidden) {
      Owlwood.movement.play(events, finish);
    } else {
      finish();
    }
  }

  function anUpdate(itsRevision, growth) {
    return { revision: itsRevision, growth: growth, events: [], regions: [] };
  }

  function enqueue(update) {
    revision = update.revision;
    queue.push(update);
    showNext();
  }

  function receive(markup) {
    var holder = document.createElement("template");
    holder.innerHTML = markup;
    var root = holder.content.querySelector("#table-update");
    if (!root) return location.reload();
    var update = anUpdate(Number(root.getAttribute("data-revision")), root.getAttribute("data-growth"));
    [].slice.call(root.children).forEach(function (region) {
      if (region.id === "feedback") showFeedback(region);
      else if (region.id === "refusal") showRefusal(region.textContent);
      else update.regions.push(region);
    });
    if (update.revision < revision) return; // Overtaken on the way.
    JSON.parse(root.getAttribute("data-events")).forEach(function (write) {
      if (write[0] > revision) update.events = update.events.concat(write[1]);
    });
    enqueue(update);
  }

  /* For each revision, the stream brings a whole update, or just the tree's growth. */
  function takeNews(news) {
    Object.keys(news).map(Number).forEach(function (itsRevision) {
      var content = news[itsRevision];
      if (typeof content === "string" && itsRevision > revision) receive(content);
      else if (itsRevision === revision + 1) enqueue(anUpdate(itsRevision, content));
    });
  }

  page.addEventListener("click", function (event) {
    if (event.target.closest("[data-tour]")) toggleTour();
    else if (event.target.closest("#feedback [data-dismiss], .praise")) dismissFeedback();
    else return;
    event.preventDefault();
  });
  // A screen reader's activation is a click with no count, as a key's is.
  document.addEventListener("click", function (event) { if (event.isTrusted) usesKeys = !event.detail; }, true);
  document.addEventListener("keydown", function (event) {
    usesKeys = true;
    if (event.key === "Escape" && page.classList.contains("has-feedback")) dismissFeedback();
  });
  window.addEventListener("resize", measure);

  [].forEach.call(page.querySelectorAll("[data-region]"), function (region) {
    drawn[region.id] = region.innerHTML;
  });
  // A reload should show the board as it is, not the last answer or the tour again.
  if (location.search) history.replaceState(null, "", location.pathname);
  measure();
  watchFeedback();
  heedEnding();
  Owlwood.keepInStep({
    stream: page.getAttribute("data-stream"),
    revision: function () { return revision; },
    updateAddress: function () { return page.getAttribute("data-table") + "?stay&since=" + revision; },
    receive: receive,
    takeNews: takeNews,
    gone: function () { location.replace("/play/?go=1"); }
  });
})();
