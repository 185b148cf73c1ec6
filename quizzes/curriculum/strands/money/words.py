"""What this strand's skills and mistakes are called, for teachers and for parents."""

from django.utils.translation import gettext_lazy as _

from quizzes.curriculum.strand import Mistake, Words

_PURSE = _("Empty a purse together. Sort the coins, name them and count them up.")
_SHOP = _("Play shops with real coins and price tags. Take turns to pay and to give change.")
_RECEIPT = _("In a shop, compare prices and guess the total. Then check it on the receipt.")

SKILL_WORDS = {
    "money-know": Words(
        _("Knowing coins and notes"),
        _("Knows the coins and notes"),
        _("recognise the coins and notes"),
        _PURSE,
    ),
    "money-count-20": Words(
        _("Counting money to 20"),
        _("Counts money up to 20"),
        _("count money up to 20"),
        _PURSE,
    ),
    "money-count-100": Words(
        _("Counting money to 100"),
        _("Counts money up to 100"),
        _("count money up to 100"),
        _PURSE,
    ),
    "money-count-both": Words(
        _("Counting money in two units"),
        _("Counts money in large and small units"),
        _("count money in large and small units"),
        _PURSE,
    ),
    "money-exchange": Words(
        _("Changing units of money"),
        _("Changes one unit of money into the other"),
        _("change one unit of money into the other"),
        _PURSE,
    ),
    "money-pay": Words(
        _("Paying exactly"),
        _("Pays an exact amount"),
        _("pay an exact amount"),
        _SHOP,
    ),
    "money-another-way": Words(
        _("The same amount another way"),
        _("Makes the same amount with different coins"),
        _("make the same amount with different coins"),
        _SHOP,
    ),
    "money-total": Words(
        _("Adding prices"),
        _("Adds two prices"),
        _("add two prices"),
        _SHOP,
    ),
    "money-change": Words(
        _("Giving change"),
        _("Works out change"),
        _("work out change"),
        _SHOP,
    ),
    "money-total-both": Words(
        _("Adding prices in two units"),
        _("Adds prices in large and small units"),
        _("add prices in large and small units"),
        _SHOP,
    ),
    "money-change-both": Words(
        _("Giving change in two units"),
        _("Works out change in large and small units"),
        _("work out change in large and small units"),
        _SHOP,
    ),
    "money-compare": Words(
        _("Comparing amounts of money"),
        _("Puts amounts of money in order"),
        _("put amounts of money in order"),
        _RECEIPT,
    ),
    "money-decimals": Words(
        _("Prices with decimals"),
        _("Works with prices written as decimals"),
        _("work with prices written as decimals"),
        _RECEIPT,
    ),
    "money-estimate": Words(
        _("Estimating a total price"),
        _("Estimates what things cost together"),
        _("estimate what things cost together"),
        _RECEIPT,
    ),
}

MISTAKES = {
    "money-counts-coins": Mistake(
        _("Counts the coins, not what they are worth"),
        _("Swap each coin for that many ones, and count again."),
    ),
    "money-units-mixed": Mistake(
        _("Mixes up the large and the small unit of money"),
        _("Sort the money by its unit first. Lay ten tens beside one large coin."),
    ),
    "money-price-as-change": Mistake(
        _("Gives the price as the change"),
        _("Act it out: start at the price, and count on to what was paid."),
    ),
    "money-change-one-over": Mistake(
        _("Gives one large unit too much in change"),
        _("Count on to the next whole amount, and say it aloud before going on."),
    ),
    "money-hundred-lost": Mistake(
        _("Loses the hundred that the small coins make"),
        _("Add the small coins first, and swap a hundred of them for a large one."),
    ),
    "money-zero-dropped": Mistake(
        _("Leaves out the zero in an amount such as 305"),
        _("Change the large unit into hundreds first, and then add the rest."),
    ),
}
