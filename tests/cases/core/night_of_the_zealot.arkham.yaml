title: The lead may pick the random discard although someone has no cards
basis: "01105"
scenario: the-gathering
investigators: [Roland Banks, {name: Daisy Walker, hand: Knife}]
steps:
  - {effect: advance agenda, choose: discard}
expect:
  Daisy: {discard: Knife}
  Roland: {horror: 0}
---
title: The last agenda moves exhausted Ghouls too
basis: "01107"
locations: [Study, Attic, Hallway, Parlor]
investigators: [Roland Banks]
table: [They're Getting Out!]
enemies: [{name: Ghoul Minion, at: Attic, exhausted: true}]
steps:
  - phase: enemy
expect:
  Ghoul Minion: {at: Hallway, exhausted: true}
---
title: The barrier falls as the round ends, so the Ghoul Priest is there to be counted at its end
basis: ["01107", At]
scenario: the-gathering
locations: [Hallway, {name: Parlor, revealed: false}]
investigators: [{name: Roland Banks, at: Hallway, clues: 3}]
table: [They're Getting Out!, The Barrier]
steps:
  - phase: upkeep
  - {use: The Barrier}
expect:
  Ghoul Priest: {at: Hallway}
  agenda: {doom: 1}
---
title: The Ghoul Priest's defeat ends the scenario before anyone can answer it
basis: ["01110", If]
scenario: the-gathering
investigators: [{name: Roland Banks, hand: Evidence!}]
table: [What Have You Done?]
enemies: [{name: Ghoul Priest, engaged_with: Roland, damage: 4}]
steps:
  - {fight: Ghoul Priest, token: 0, expect: {not_offered: [use Roland, play Evidence!]}}
  - choose: burn
expect:
  game: {resolution: R1}
  Study: {clues: 2}
---
title: The Attic takes its toll on every visit
basis: "01113"
locations: [Hallway, Attic]
investigators: [Roland Banks]
steps: [move Attic, move Hallway, move Attic]
expect:
  Roland: {horror: 2}
---
title: The Cellar takes its toll on every visit
basis: "01114"
locations: [Hallway, Cellar]
investigators: [Roland Banks]
steps: [move Cellar, move Hallway, move Cellar]
expect:
  Roland: {damage: 2}
---
title: Lita adds damage to an attack, and not to a Sneak Attack
basis: "01117"
investigators: [{name: Roland Banks, in_play: Lita Chantler, hand: Sneak Attack}]
enemies: [{name: Ghoul Priest, exhausted: true}]
steps:
  - {play: Sneak Attack, expect: {Ghoul Priest: {damage: 2}}}
  - {fight: Ghoul Priest, token: 0}
  - {use: Lita Chantler, expect: {Ghoul Priest: {damage: 4}}}
---
title: Lita joins the play area on loan, and leaves the game if she leaves play
basis: "01117"
scenario: the-gathering
investigators: [Daisy Walker]
steps:
  - effect: advance act
  - effect: advance act
  - {effect: discard, card: Ghoul Priest}
  - move Parlor
  - use: Parlor
    target: Lita Chantler
    token: 0
    expect: {Lita Chantler: {zone: play area, controller: Daisy, owner: none}}
  - {effect: discard, card: Lita Chantler}
expect:
  Lita Chantler: {zone: removed}
---
title: The Flesh-Eater is discarded while there is no Attic
basis: ["01118", Spawn]
scenario: the-gathering
investigators: [Roland Banks]
steps:
  - encounter Flesh-Eater
expect:
  game: {encounter_discard: Flesh-Eater, enemies: none}
---
title: The Icy Ghoul is discarded while there is no Cellar
basis: "01119"
scenario: the-gathering
investigators: [Roland Banks]
steps:
  - encounter Icy Ghoul
expect:
  game: {encounter_discard: Icy Ghoul, enemies: none}
---
title: Only unique Cultists count toward uncovering the conspiracy
basis: "01123"
scenario: the-midnight-masks
investigators: [Roland Banks]
victory_display: [Wolf-Man Drew, Herman Collins, Peter Warren, Victoria Devereux, The Masked Hunter]
enemies: [{name: Acolyte, exhausted: true}, {name: Ruth Turner, exhausted: true}]
steps:
  - {effect: add to victory display, card: Acolyte, expect: {game: {resolution: none}}}
  - {effect: defeat, card: Ruth Turner, expect: {game: {resolution: R1}}}
---
title: An enemy in the Graveyard engages before its test, and follows a flight that provokes nothing
basis: "01133"
locations: [Rivertown, Graveyard]
investigators: [Roland Banks]
enemies: [{name: Ghoul Minion, at: Graveyard}]
steps:
  - {move: Graveyard, token: -1, expect: {Ghoul Minion: {engaged_with: Roland}}}
  - choose: Rivertown
expect:
  Ghoul Minion: {at: Rivertown}
  Roland: {actions: 2, damage: 0, horror: 0}
---
title: A dodged attack does not heal Wolf-Man Drew
basis: "01137"
investigators: [{name: Roland Banks, hand: Dodge}]
enemies: [{name: Wolf-Man Drew, engaged_with: Roland, damage: 2}]
steps:
  - gain resource
  - {play: Dodge, expect: {Wolf-Man Drew: {damage: 2}}}
  - {gain_resource: , expect: {Wolf-Man Drew: {damage: 1}}}
---
title: Talking Herman Collins round does not defeat him
basis: "01138"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, hand: [Knife, Knife, Guts, Guts]}]
enemies: [{name: Herman Collins, engaged_with: Roland}]
steps:
  - use Herman Collins
expect:
  prompt: none
  Herman Collins: {zone: victory display}
---
title: Talking Peter Warren round does not defeat him
basis: "01139"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, clues: 2, hand: Evidence!}]
enemies: [{name: Peter Warren, engaged_with: Roland}]
steps:
  - use Peter Warren
expect:
  prompt: none
  Peter Warren: {zone: victory display}
---
title: Buying off Victoria Devereux does not defeat her
basis: "01140"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, resources: 6, hand: Evidence!}]
enemies: [{name: Victoria Devereux, engaged_with: Roland}]
steps:
  - use Victoria Devereux
expect:
  prompt: none
  Victoria Devereux: {zone: victory display}
---
title: Evading Ruth Turner does not defeat her
basis: "01141"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, in_play: Stray Cat, hand: Evidence!}]
enemies: [{name: Ruth Turner, engaged_with: Roland}]
steps:
  - use Stray Cat
expect:
  prompt: none
  Ruth Turner: {zone: victory display}
---
title: The named cultists also reach the victory display by being defeated
basis: ["01138", "01139", "01140", "01141"]
investigators: [{name: Roland Banks, hand: Dynamite Blast}]
enemies:
  - {name: Herman Collins, exhausted: true, damage: 1}
  - {name: Peter Warren, exhausted: true}
  - {name: Victoria Devereux, exhausted: true}
  - {name: Ruth Turner, exhausted: true, damage: 1}
steps:
  - play Dynamite Blast
expect:
  game: {victory_display: [Herman Collins, Peter Warren, Victoria Devereux, Ruth Turner]}
---
title: Disrupting the ritual spends a clue either way, and can be done from anywhere
basis: "01148"
locations: [Main Path, Ritual Site]
investigators: [{name: Agnes Baker, clues: 2}]
table: [Disrupting the Ritual]
steps:
  - {use: act, token: -4, choose: willpower, expect: {Agnes: {clues: 1}, act: {clues: 0}}}
  - {use: act, token: 0, choose: willpower, expect: {Agnes: {clues: 0}, act: {clues: 1}}}
---
title: The Twisting Paths can cancel a move action, and a card's move
basis: "01151"
locations: [Arkham Woods (Twisting Paths), Main Path]
investigators: [{name: Skids O'Toole, hand: Elusive}]
steps:
  - {move: Main Path, token: -1, expect: {Skids: {at: Arkham Woods, actions: 2}}}
  - {play: Elusive, token: -1, expect: {Skids: {at: Arkham Woods, resources: 3}}}
---
title: Umôrdhoth is no Monster, so Lita adds no damage
basis: "01157"
investigators: [{name: Roland Banks, in_play: Lita Chantler}]
enemies: [Umôrdhoth]
steps:
  - {fight: Umôrdhoth, token: 0}
expect:
  prompt: none
  Umôrdhoth: {damage: 1}
---
title: Offering Lita to Umôrdhoth provokes an attack, which can stop the offer
basis: "01157"
investigators: [{name: Roland Banks, horror: 4, in_play: Lita Chantler}, Agnes Baker]
enemies: [Umôrdhoth]
steps:
  - {use: Umôrdhoth, choose: [Roland, Roland, Roland, Roland, Roland, Roland]}
expect:
  Roland: {fate: defeated}
  game: {resolution: none}
