# Django's Polish joins a date with hyphens and capitalises short months; schools do neither.
SHORT_DATE_FORMAT = "j.m.Y"
SHORT_MONTH_DAY_FORMAT = "j b"
DATETIME_FORMAT = "j E Y, H:i"
SHORT_DATETIME_FORMAT = "j.m.Y, H:i"
