"""The cards, remembered facts and log entries that this scenario's cards name."""

RANDOLPH = "06059"
CRAWLING_MIST = "06086"
MONASTERY = "06297"
ONYX_GATES = "06298"
GREAT_HALL = "06299"
TOWERS = ("06300", "06301", "06302", "06303", "06304", "06305")
AVATARS = ("06306", "06307", "06308", "06309", "06310")
"""The five copies of Nyarlathotep."""
HIGH_PRIEST = "06311"
WHISPERS = ("06314", "06315", "06316", "06317")
MYRIAD_FORMS = "06318"

NYARLATHOTEP = "Nyarlathotep"

LURED = "the priest was lured toward the well"
STUNNED = "the priest was stunned"

CARRIED = "the investigators were carried to the Cold Wastes"
TRAVELED = "the investigators traveled to the Cold Wastes"
RANDOLPH_SURVIVED = "Randolph survived the voyage"
CAT_AT_YOUR_SIDE = "the black cat is at your side"
CAT_KNOWS = "the black cat knows the truth"
SILVER_KEY = "the investigators possess the Silver Key"
ANOTHER_PATH = "the dreamers know of another path"
EVIDENCE = "Evidence of Kadath"
