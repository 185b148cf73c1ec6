from itertools import count

from django.template import Context, Template
from django.utils import translation

from groundwork.recent import Recent


def test_a_part_is_drawn_again_only_for_other_values_or_another_language():
    template = Template("{% load reused %}{% reused name %}{{ name }}{{ tick }}{% endreused %}")
    ticks = count().__next__

    def draw(name, language="en"):
        with translation.override(language):
            return template.render(Context({"name": name, "tick": ticks}))

    drawn = [draw("<a"), draw("b"), draw("<a"), draw("b", "pl")]
    assert drawn == ["&lt;a0", "b1", "&lt;a0", "b2"]


def test_only_the_latest_is_kept_for_each_owner():
    template = Template("{% load reused %}{% reused turn for table %}{{ tick }}{% endreused %}")
    ticks = count().__next__
    shown = ["a1", "b1", "a1", "a2", "b1", "a1"]
    drawn = [template.render(Context({"table": t, "turn": n, "tick": ticks})) for t, n in shown]
    assert drawn == ["0", "1", "0", "2", "1", "3"]


def test_what_was_longest_unused_is_forgotten():
    recent, ticks = Recent(2), count().__next__
    assert [recent.get(key, ticks) for key in "abacab"] == [0, 1, 0, 2, 0, 3]
