# Django's Slovenian pads the day with a zero, which schools do not.
DATE_FORMAT = "j. F Y"
SHORT_DATE_FORMAT = "j. n. Y"
SHORT_MONTH_DAY_FORMAT = "j. n."
DATETIME_FORMAT = "j. F Y, H:i"
SHORT_DATETIME_FORMAT = "j. n. Y, H:i"
