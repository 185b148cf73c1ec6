/* Keeps a page of the whole-class board in step: the projector, the teacher's phone or a tablet.

   The stream tells a revision, and the page then asks for its regions, by id. One with `data-key` is
   replaced only when its key differs, and a game's events are played on the board first. */
(function () {
  "use strict";
  var Owlwood = window.Owlwood;
  var page = document.querySelector("[data-follow]");
  if (!Owlwood.isAble || !page) return;
  var revision = Number(page.getAttribute("data-revision"));
  var played = Number(page.getAttribute("data-played"));
  var drawn = {};
  var queue = [];
  var isBusy = false;

  function replace(fresh, isReply) {
    var region = document.getElementById(fresh.id);
    if (!region) return;
    var key = fresh.getAttribute("data-key");
    var same = key === null ? drawn[fresh.id] === fresh.innerHTML : key === region.getAttribute("data-key");
    if ((same && !fresh.hasAttribute("data-again")) || (region.isInUse && !(isReply && region.wasSent))) return;
    var focused = region.contains(document.activeElement) && document.activeElement.id;
    region.dispatchEvent(new CustomEvent("owlwood:hiding", { bubbles: true }));
    drawn[fresh.id] = region.innerHTML = fresh.innerHTML;
    region.isInUse = region.wasSent = false;
    if (key !== null) region.setAttribute("data-key", key);
    if (focused && document.getElementById(focused)) document.getElementById(focused).focus();
    Owlwood.resend.shown(region);
  }

  function showNext() {
    if (isBusy || !queue.length) return;
    var update = queue.shift();
    var stage = document.getElementById("front-stage");
    isBusy = true;
    page.classList.add("is-moving");

    function finish() {
      update.regions.forEach(function (region) { replace(region, update.isReply); });
      page.setAttribute("data-revision", update.revision);
      page.classList.remove("is-moving");
      isBusy = false;
      showNext();
    }

    if (!update.events.length || queue.length > 1 || document.hidden) return finish();
    stage.innerHTML = ""; // The question gives way to the board.
    stage.setAttribute("data-key", "");
    Owlwood.movement.play(update.events, finish);
  }

  function receive(markup, isReply) {
    var holder = document.createElement("template");
    holder.innerHTML = markup;
    var root = holder.content.querySelector("#update");
    if (!root) return location.reload();
    var update = { revision: Number(root.getAttribute("data-revision")), isReply: isReply, events: [] };
    if (update.revision < revision) return; // Overtaken on the way.
    revision = update.revision;
    update.regions = [].slice.call(root.children);
    JSON.parse(root.getAttribute("data-events") || "[]").forEach(function (write) {
      if (write[0] <= played) return;
      played = write[0];
      update.events = update.events.concat(write[1]);
    });
    queue.push(update);
    showNext();
  }

  function keptRegionOf(event) {
    return event.target.closest("[data-kept-while-used]") || {};
  }

  document.addEventListener("change", function (event) { keptRegionOf(event).isInUse = true; });
  document.addEventListener("submit", function (event) { keptRegionOf(event).wasSent = true; });
  Owlwood.keepInStep({
    stream: page.getAttribute("data-stream"),
    revision: function () { return revision; },
    updateAddress: function () { return page.getAttribute("data-follow"); },
    receive: receive,
    gone: function () { location.reload(); }
  });
})();
