"""Deckbuilding facts that ArkhamDB has only as prose, by card code."""

from arkham.catalog import CardType, DeckEffect, DeckOption, Discount, Quota, Signature

_CLASSES = ("guardian", "seeker", "rogue", "mystic", "survivor")

SIGNATURES: dict[str, dict[str, object]] = {
    "06008": {"scales_with": "deck_size"},  # Occult Evidence
    "08015": {"scales_with": "disciplines"},  # Burden of Destiny
    "09006": {"scales_with": "investigators", "set_aside": True},  # On the Mend
}

CHOSEN_SIGNATURES = {
    # Lily Chen's Disciplines
    "08010": (
        Signature(codes=("08011a", "08012a", "08013a", "08014a"), copies=4, choose=True, scales_with="experience"),
    ),
}

QUOTAS = {
    # Joe Diamond's hunch deck
    "05002": (Quota(cards=11, among=DeckOption(types=(CardType.EVENT,), traits=("Insight",))),),
}

# By investigator and the traits of the option.
OPTION_TYPES: dict[tuple[str, tuple[str, ...]], tuple[CardType, ...]] = {
    ("07005", ("Innate",)): (CardType.SKILL,),  # Silas Marsh
    ("08010", ("Firearm",)): (CardType.ASSET,),  # Lily Chen
    ("98013", ("Innate",)): (CardType.SKILL,),  # Silas Marsh, from the novella
}

EFFECTS = {
    "02110": DeckEffect(level_0_swaps=2),  # Adaptable
    "04106": DeckEffect(second_upgrade_free=("Unidentified", "Untranslated")),  # Shrewd Analysis
    "04109": DeckEffect(discount=Discount(on="upgrade", cards=1, trait="Spell"), mental_trauma=1),  # Arcane Research
    "06167": DeckEffect(options=(DeckOption(classes=_CLASSES, levels=(0, 0), limit=1),)),  # Versatile
    "07303": DeckEffect(quotas=(Quota(cards=10, among=DeckOption(types=(CardType.SKILL,))),)),  # Ancestral Knowledge
    "08046": DeckEffect(copies_per_title=1),  # Underworld Support
    "08059": DeckEffect(discount=Discount(on="upgrade", cards=2), new_card_surcharge=1),  # Down the Rabbit Hole
    "08125": DeckEffect(bonus_experience=3),  # In the Thick of It
    "11068b": DeckEffect(freezes_deck=True),  # Lost Homunculus
    "11080": DeckEffect(copies_of_attached=1),  # Eldritch Brand
    "12181": DeckEffect(  # Collector
        options=(DeckOption(types=(CardType.ASSET,), traits=("Relic", "Charm"), levels=(0, 3), limit=1),)
    ),
    "60531": DeckEffect(discount=Discount(on="repurchase", cards=3)),  # Déjà Vu
    "90024": DeckEffect(  # Parallel Roland Banks and his Directives
        signatures=(Signature(codes=("90025", "90026", "90027", "90028", "90029"), copies=3, choose=True),)
    ),
    "90037": DeckEffect(signatures=(Signature(codes=("90038",)),)),  # Parallel Wendy Adams and Tidal Memento
}
