"""The parts of convert_cards.py, which turns ArkhamDB's data into the files under cards/."""
