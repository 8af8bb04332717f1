"""The cards that this scenario's other cards name."""

CAVERN = "06046"
PATH = "06049"
PRIESTS = ("06057", "06058")
RANDOLPH = "06059"
GUG = "06060"
WOODS = "Enchanted Woods"
