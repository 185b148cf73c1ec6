/* Keeps a page in touch with its live stream, and asks for whatever the stream did not bring.

   Owlwood.keepInStep(page) is given:
     stream            the stream's address
     revision()        the latest that the page has
     updateAddress()   where to ask for an update
     receive(markup, isReply)
     gone()            the stream is no longer this page's to follow
     takeNews(news)    optional: uses what the stream brought, which is keyed by revision */
(function () {
  "use strict";
  var Owlwood = window.Owlwood;
  if (!Owlwood.isAble) return;
  var resend = Owlwood.resend;
  var SILENCE_MS = 25000; // More than two heartbeats.
  var LOOK_MS = 2000;
  var STREAM_PAUSES = 2; // Every stream breaks at once when the server restarts.

  Owlwood.keepInStep = function (page) {
    var announced = page.revision();
    var news = {};
    var stream = null;
    var heardAt = Date.now();
    var isFetching = false;
    var fetchFailures = 0, streamFailures = 0;
    var fetchTimer = null, streamTimer = null;

    // The reply to our own form brings the news, with the feedback that belongs to it.
    function isAsking() {
      return isFetching || resend.isSending();
    }

    function refresh() {
      clearTimeout(fetchTimer);
      fetchTimer = null;
      if (isAsking()) return;
      var asked = announced;
      isFetching = true;
      resend.request("GET", page.updateAddress(), null, function (xhr) {
        isFetching = false;
        fetchFailures = 0;
        resend.showTrouble(null);
        if (xhr.status === 200) page.receive(xhr.responseText, false);
        if (announced > asked) catchUp();
      }, function (xhr) {
        isFetching = false;
        resend.showTrouble(xhr);
        fetchTimer = setTimeout(refresh, resend.pauseAfter(++fetchFailures, xhr));
      }, fetchFailures);
    }

    function catchUp() {
      if (isAsking()) return;
      var brought = news;
      news = {};
      if (page.takeNews) page.takeNews(brought);
      if (announced > page.revision() && fetchTimer === null) refresh();
    }

    function hear(message) {
      heardAt = Date.now();
      streamFailures = 0;
      if (resend.heedCompany(message.lastEventId)) return;
      var parts = /^(\d+) ?(.*)$/.exec(message.data);
      announced = Math.max(announced, Number(parts[1]));
      if (parts[2]) news[parts[1]] = JSON.parse(parts[2]);
      catchUp();
    }

    // Left to themselves, all browsers would try again after the same three seconds.
    function listenLater() {
      var wasRefused = stream.readyState === EventSource.CLOSED;
      hangUp();
      streamTimer = setTimeout(wasRefused ? wake : listen, STREAM_PAUSES * resend.pauseAfter(++streamFailures));
    }

    function hangUp() {
      clearTimeout(streamTimer);
      if (stream) stream.close();
    }

    function listen() {
      hangUp();
      if (!window.EventSource || document.hidden) return;
      stream = new EventSource(page.stream);
      stream.onmessage = hear;
      stream.onerror = listenLater;
      stream.addEventListener("gone", function () {
        hangUp();
        page.gone();
      });
    }

    // A browser has six connections for a server, so a tab that nobody sees must not hold one.
    function wake() {
      if (document.hidden) return hangUp();
      heardAt = Date.now();
      listen();
      refresh();
    }

    setInterval(function () {
      if (!stream || Date.now() - heardAt > SILENCE_MS) wake();
    }, LOOK_MS);
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("offline", refresh);
    window.addEventListener("pagehide", hangUp);
    window.addEventListener("pageshow", function (event) { if (event.persisted) wake(); });
    document.addEventListener("owlwood:reply", function (event) {
      page.receive(event.detail, true);
      catchUp();
    });
    listen();
  };
})();
