"""The cards and log entries that this scenario's cards name."""

WEBS = ("06340", "06341", "06342", "06343", "06344", "06345")
COSMIC_WEB, TANGLED_WEB, PRISON_OF_COCOONS, WEB_WOVEN_ISLAND = "06341", "06342", "06343", "06345"
WEB_SPINNER, CAUGHT_IN_A_WEB = "06351", "06353"
ATLACH_NACHA = "06346"
LEGS = ("06348", "06350", "06349", "06347")
"""In clockwise order, from the top of the ring."""
SPINNER_IN_DARKNESS = "06352"
RANDOLPH = "06079"

STEPS_OF_THE_BRIDGE = "Steps of the Bridge"
RANDOLPH_SURVIVED = "Randolph survived the descent"
CAT_KNOWS_THE_TRUTH = "the black cat knows the truth"
FOUND_A_WAY_OUT = "the investigators found a way out of the Underworld"
TRAPPED = "the investigators are trapped in Atlach-Nacha's realm"
