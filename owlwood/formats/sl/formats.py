# Django's Slovenian pads the day with a zero, which schools do not.
DATE_FORMAT = "j. F Y"
SHORT_DATE_FORMAT = "j. n. Y"
