// Send a chosen picture at once, so that it shows in the form and in the preview.
document.addEventListener("change", function (event) {
  "use strict";
  if (event.target.type === "file") event.target.form.querySelector("[name=preview]").click();
});
