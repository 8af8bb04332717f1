"""The cards that this scenario's cards name."""

MAIN_PATH = "01149"
RITUAL_SITE = "01156"
UMORDHOTH = "01157"
