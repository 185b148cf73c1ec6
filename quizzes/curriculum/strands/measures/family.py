"""What a family is told of each mistake, and what they can try at home."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import ForFamily

MISTAKES = {
    "measure-opposite": ForFamily(
        _(
            "Pairs of words such as longer and shorter, or heavier and lighter, sometimes change "
            "places."
        ),
        _(
            "Unpack the shopping two things at a time. Always say it both ways: “The flour is "
            "heavier, so the tea is lighter.”"
        ),
    ),
    "measure-reads-the-end": ForFamily(
        _(
            "The number at the end of a thing is read as its length, even when it does not start "
            "at 0."
        ),
        _(
            "Measure a crayon from 0, then slide it along to start at 3. Has it grown? Count the "
            "centimetres beside it to see."
        ),
    ),
    "measure-counts-marks": ForFamily(
        _(
            "On a ruler, the marks get counted in place of the spaces, so lengths come out one "
            "too long."
        ),
        _(
            "Cut a straw into pieces one centimetre long. Lay them along a key, count them, and "
            "then put a ruler beside them."
        ),
    ),
    "measure-marks-as-ones": ForFamily(
        _("Each small mark on a scale is taken for 1, though it may stand for 2, 10 or 50."),
        _(
            "When you cook, look at the measuring jug first. Work out together what one mark is "
            "worth, then pour slowly, counting in those steps."
        ),
    ),
    "measure-wrong-power": ForFamily(
        _(
            "In changing units, 10, 100 and 1000 sometimes get mixed up. There are a lot of them "
            "to remember."
        ),
        _(
            "Hunt for a metre on a tape, a kilogram of flour and a litre of milk. Label each with "
            "how many centimetres, grams or millilitres it holds."
        ),
    ),
    "measure-units-ignored": ForFamily(
        _(
            "The numbers get all the attention and their units none, so that 500 g seems more "
            "than 2 kg."
        ),
        _(
            "Put packets from the cupboard in order by their labels. Then hold them in your "
            "hands, and see whether the order was right."
        ),
    ),
    "measure-two-sides": ForFamily(
        _("For the distance round a shape, only the sides with a number on them get added."),
        _(
            "Measure two sides of a book, and cut a string as long as both together. Does it go "
            "all the way round? Work out what is missing."
        ),
    ),
    "measure-area-for-perimeter": ForFamily(
        _("The distance round a shape and the space inside it sometimes get mixed up."),
        _(
            "Make a field from square crackers, and fence it with matchsticks. Count the field "
            "and the fence apart, then rearrange the crackers and count again."
        ),
    ),
}
