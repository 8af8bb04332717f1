"""The cards and log entries that this scenario's cards, and the later scenarios, name."""

STUDY = "01111"
HALLWAY = "01112"
ATTIC = "01113"
CELLAR = "01114"
PARLOR = "01115"
GHOUL_PRIEST = "01116"
LITA = "01117"

HOUSE_BURNED = "your house has burned to the ground"
PRIEST_LIVES = "the Ghoul Priest is still alive"
LITA_FOUND_OTHERS = "Lita was forced to find others to help her cause"
