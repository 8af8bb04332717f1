"""The cards and log entries that this scenario's cards, and the next scenario, name."""

MASKED_HUNTER = "01121b"
YOUR_HOUSE = "01124"
RIVERTOWN = "01125"
SOUTHSIDES = ("01126", "01127")
DOWNTOWNS = ("01130", "01131")
ACOLYTE = "01169"
CULTIST_DECK = ("01137", "01138", "01139", "01140", "01141")
CONSPIRATORS = (*CULTIST_DECK, MASKED_HUNTER)

PAST_MIDNIGHT = "it is past midnight"
INTERROGATED = "Cultists We Interrogated: {}"
GOT_AWAY = "Cultists Who Got Away: {}"
