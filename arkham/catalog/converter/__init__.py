"""Turning ArkhamDB's card data into facts, for tools/convert_cards.py and `arkham cards sync`."""
