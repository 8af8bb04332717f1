"""The cards and log entries that this scenario's cards name."""

ACT_1_ALONE = "06250"
ACT_1_WITH_RANDOLPH = "06251"
CITY_OF_GUGS = "06255"
VALE = ("06258", "06259", "06260", "06261")
VALE_OF_PNATH = "06261"
SEAS_OF_PITCH = ("06262", "06263", "06264", "06265")
PICKMAN = "06266"
GUG_SENTINEL = "06267"
DHOLE = "06271"
DHOLE_TUNNEL = "06272"
FALSE_AWAKENING = "06275"
STONE_TRAPDOOR = "06053"
HUNTING_NIGHTGAUNT = "01172"

RANDOLPH_SURVIVED = "Randolph survived the descent"
FOUND_A_WAY_OUT = "the investigators found a way out of the Underworld"
