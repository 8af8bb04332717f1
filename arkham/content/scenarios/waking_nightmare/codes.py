"""The cards and log entries that this scenario's cards name."""

STAIRWELL = "06074"
BASEMENT = ("06075", "06076", "06077")
INFESTATION = "06078"
RANDOLPH = "06079"
DOCTOR = "06080"
SUSPICIOUS_ORDERLY = "06081"
CORRUPTED_ORDERLY = "06082"
OUTBREAK = "06083"

DOCTOR_JOINED = "Dr. Maheswaran joined the investigation"
DOCTOR_STAYED = "Dr. Maheswaran stayed with her patients"
STEPS_OF_THE_BRIDGE = "Steps of the Bridge"
