"""Scenario 2a of The Dream-Quest: a voyage round the Dreamlands for signs of the gods."""
