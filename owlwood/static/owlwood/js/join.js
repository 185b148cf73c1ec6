/* A pupil's sign-in. Every step is a link or a form, and works without this. */
(function () {
  "use strict";

  var Owlwood = window.Owlwood;
  if (!Owlwood.isAble) return;
  var resend = Owlwood.resend;
  var main = document.querySelector("main");
  var busy = false;

  // Steps replace one another inside this page: a new page may not speak until it is tapped.
  function step(address, body, fallBack, failures) {
    var request = resend.open(body === null ? "GET" : "POST", address, body, failures);
    request.responseType = "document";
    request.onloadend = function () {
      var onward = request.getResponseHeader("HX-Redirect");
      var page = request.response;
      var hasFailed = !request.status || resend.isTurnedAway(request);
      resend.showTrouble(hasFailed ? request : null);
      if (hasFailed) return setTimeout(step, resend.pauseAfter(failures + 1, request), address, body, fallBack, failures + 1);
      if (onward) return location.replace(onward);
      setBusy(false);
      if (page && page.querySelector(".join main") && page.documentElement.lang === document.documentElement.lang) show(page);
      else fallBack();
    };
    setBusy(true);
    request.send(body);
  }

  function setBusy(value) {
    busy = value;
    main.setAttribute("aria-busy", value);
  }

  function show(page) {
    document.title = page.title;
    main.innerHTML = page.querySelector("main").innerHTML;
    main.querySelector("h1").focus();
    // Once somebody is signed in, the tablet shows as online and can be called.
    var call = page.querySelector("#call[data-from]");
    if (call) Owlwood.calls.listenTo(call.getAttribute("data-from"));
    resend.shown(main);
  }

  function follow(link) {
    step(link.href, null, function () {
      resend.whenReachable(function () { location.assign(link.href); });
    }, 0);
  }

  function send(form, button) {
    function submit() { resend.submit(form, button); }
    Owlwood.taps.guard();
    if (form.hasAttribute("data-step")) step(resend.addressOf(form, button), resend.fieldsOf(form), submit, 0);
    else submit();
  }

  function showEntered(form, entered) {
    var digits = form.querySelector("output");
    if (digits) digits.textContent = entered;
    form.querySelectorAll(".slot").forEach(function (slot, place) {
      var picture = form.querySelector('[name="key"][value="' + entered.charAt(place) + '"] img');
      slot.textContent = "";
      if (picture) slot.appendChild(picture.cloneNode());
    });
  }

  function press(form, key) {
    var entered = form.elements.entered;
    var longest = Number(form.getAttribute("data-keypad"));
    var isPassword = form.hasAttribute("data-pictures");
    var isRepeat = isPassword && entered.value.indexOf(key) >= 0;
    if (key === "back") entered.value = entered.value.slice(0, -1);
    else if (entered.value.length < longest && !isRepeat) entered.value += key;
    else return;
    showEntered(form, entered.value);
    if (isPassword && entered.value.length === longest) send(form);
  }

  main.addEventListener("click", function (event) {
    var control = event.target.closest('a[data-step], [name="key"], form[data-step] button:not([type]):not([name])');
    if (!control) return;
    event.preventDefault();
    if (busy) return;
    if (control.href) follow(control);
    else if (control.name === "key") press(control.form, control.value);
    else send(control.form, control);
  });

  document.addEventListener("keydown", function (event) {
    var form = main.querySelector("[data-keypad]:not([data-pictures])");
    if (!form || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[0-9]$/.test(event.key)) press(form, event.key);
    else if (event.key === "Backspace") press(form, "back");
    else if (event.key === "Enter" && event.target === document.body) send(form);
  });
})();
