"""Every screen of both games fits a tablet and a phone, and can be used by everyone."""

import pytest

from tests.support.browser import SMALL_PHONE, assert_accessible, faults_at_each_size
from tests.support.cast import make_pupil, tablet_of
from tests.support.playing import start_table
from tests.support.scenes import SCENES

NAMES = {"Ola": "cat-face", "Maksymilian K.": "dog-face", "Žiga": "frog-face", "Eva": "panda-face"}
FAULTS = """() => {
  const faults = [], name = one => one.className + ' ' + one.textContent.trim().slice(0, 30);
  const covered = document.querySelector('.cover');
  for (const one of document.querySelectorAll('#play button, #play a')) {
    if (!one.checkVisibility({visibilityProperty: true})) continue;
    const box = one.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < 48) faults.push('small: ' + name(one));
    if (box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push('off the screen: ' + name(one));
    else if (!one.contains(top)) faults.push('hidden: ' + name(one));
  }
  const ids = [...document.querySelectorAll('[id]')].map(one => one.id);
  faults.push(...ids.filter((id, index) => ids.indexOf(id) !== index).map(id => 'twice: #' + id));
  const boxes = '.stage, .panel, .button, .tile, .question__ask, .picks, .feedback, #tour li';
  for (const one of document.querySelectorAll(boxes)) {
    const spills = one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2;
    if (spills && !(covered && one.contains(covered) && one !== covered))
      faults.push('cut off: ' + name(one));
  }
  return faults;
}"""


@pytest.mark.parametrize("game", SCENES)
def test_every_screen_fits_has_large_targets_and_passes_axe(
    server, browsers, tess, school_class, game
):
    pupils = [make_pupil(school_class, name, animal) for name, animal in NAMES.items()]
    scenes, options = SCENES[game]
    table = start_table(tess, [pupils[:2], pupils[2:]], game, options=options)
    tablet_of(*pupils[2:])
    path = f"/tables/{table.pk}/"
    page = browsers.open(server, tablet_of(*pupils[:2]), path, reduced_motion="reduce")

    faults = []
    for scene, query in scenes(table, pupils[0]):
        for language in ("pl", "sl"):  # English is shorter than either.
            school_class.language = language
            school_class.save()
            page.goto(path + query)
            assert page.evaluate("document.documentElement.lang") == language
            found = faults_at_each_size(
                page, FAULTS, also=[SMALL_PHONE] if language == "pl" else []
            )
            faults += [(scene, language, *each) for each in found]
        assert_accessible(page)

    assert not faults, "\n".join(map(str, faults))
