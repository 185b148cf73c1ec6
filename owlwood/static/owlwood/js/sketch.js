/* Lets a pupil work on a help picture: a tap fades or places a counter, and a finger draws.
   None of it is sent anywhere. Touch and mouse events, since old iPads have no pointer events. */
(function () {
  "use strict";
  var SVG = "http://www.w3.org/2000/svg";
  var TAP_PIXELS = 10, PEN_PIXELS = 4, DOT_PIXELS = 16;
  var stroke = null; // { svg, line, target, from, hasMoved }

  function inPicture(svg, place) {
    var point = svg.createSVGPoint();
    point.x = place.clientX;
    point.y = place.clientY;
    return point.matrixTransform(svg.getScreenCTM().inverse());
  }

  function setWidth(pixels) {
    stroke.line.setAttribute("stroke-width", pixels / stroke.svg.getScreenCTM().a);
  }

  function showRubber(question, shown) {
    var rubber = question.querySelector(".help__rubber");
    if (rubber) rubber.hidden = !shown;
  }

  function begin(event, place) {
    var holder = event.target.closest && event.target.closest("[data-sketch]");
    if (!holder) return;
    event.preventDefault();
    var svg = holder.querySelector("svg");
    var line = svg.appendChild(document.createElementNS(SVG, "polyline"));
    line.setAttribute("class", "sketch");
    stroke = { svg: svg, line: line, target: event.target, x: place.clientX, y: place.clientY };
    setWidth(PEN_PIXELS);
    extend(place);
  }

  function extend(place) {
    if (!stroke) return;
    stroke.line.points.appendItem(inPicture(stroke.svg, place));
    if (Math.abs(place.clientX - stroke.x) + Math.abs(place.clientY - stroke.y) > TAP_PIXELS) stroke.hasMoved = true;
  }

  function end() {
    if (!stroke) return;
    var counter = !stroke.hasMoved && stroke.target.closest("[data-tap]");
    if (counter) {
      counter.classList.toggle("is-tapped");
      stroke.svg.removeChild(stroke.line);
    } else if (!stroke.hasMoved) {
      extend({ clientX: stroke.x + 1, clientY: stroke.y });
      setWidth(DOT_PIXELS);
    }
    var question = stroke.svg.closest(".question");
    if (question) showRubber(question, true);
    stroke = null;
  }

  document.addEventListener("touchstart", function (event) {
    end();
    begin(event, event.changedTouches[0]);
  }, { passive: false });
  document.addEventListener("touchmove", function (event) { extend(event.changedTouches[0]); });
  document.addEventListener("mousedown", function (event) { begin(event, event); });
  document.addEventListener("mousemove", extend);
  ["touchend", "touchcancel", "mouseup"].forEach(function (type) { document.addEventListener(type, end); });

  document.addEventListener("click", function (event) {
    if (!event.target.closest || !event.target.closest(".help__rubber")) return;
    var question = event.target.closest(".question");
    [].forEach.call(question.querySelectorAll(".sketch"), function (line) { line.parentNode.removeChild(line); });
    [].forEach.call(question.querySelectorAll(".is-tapped"), function (each) { each.classList.remove("is-tapped"); });
    showRubber(question, false);
  });
})();
