"""The cards that this scenario's cards name, and what it remembers."""

RANDOLPH = "06079"
UNNAMABLE = "06169b"
DOWNSTAIRS_ROOMS = ("06176", "06177")
UPSTAIRS_HALLWAY = "06178"
UPSTAIRS_ROOMS = ("06179", "06180")
ATTIC = "06181"
TOMB = "06182"
STAIRS = ("06183", "06184", "06185", "06186", "06187", "06188")
ENDLESS_DESCENT = "06190"

CAT_AT_YOUR_SIDE = "the black cat is at your side"

MIRROR = "the investigators found a cracked mirror"
PORTRAIT = "the investigators studied a desecrated portrait"
BONES = "the investigators noticed the missing bones"
KEY = "the investigators recovered a strange key"
