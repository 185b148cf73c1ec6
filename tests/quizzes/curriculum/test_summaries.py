from quizzes.curriculum.strands.money.shopping import ShopInOneUnit


def test_a_gap_with_only_its_unit_is_no_second_question_mark():
    for country, gap in (("poland", "… gr"), ("england", "… p")):
        question = ShopInOneUnit(skill="money-total", country=country, amounts=(13, 18))
        assert question.summary_wording()[0] == f"How much do they cost together? {gap}"
        assert "? ?" not in question.summary()
