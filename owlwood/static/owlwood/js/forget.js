/* Some browsers keep a page alive for Back even when told not to store it. Whoever has the tablet
   next must not see it, so it is blanked as it is put away, and asked for afresh. */
addEventListener("pagehide", function (event) {
  if (event.persisted) document.documentElement.hidden = true;
});
addEventListener("pageshow", function (event) {
  if (event.persisted) location.reload();
});
