title: Frozen in Fear taxes a weapon's fight ability
basis: "01164"
investigators: [{name: Roland Banks, in_play: [Frozen in Fear, Machete]}]
enemies: [{name: Flesh-Eater, engaged_with: Roland}]
steps:
  - {use: Machete, token: 0}
expect:
  Roland: {actions: 1}
---
title: Two copies of Frozen in Fear add up, and each has its own test
basis: "01164"
locations: [Hallway, Parlor]
investigators: [{name: Roland Banks, in_play: Frozen in Fear}]
steps:
  - encounter Frozen in Fear
  - {move: Parlor, expect: {Roland: {actions: 0}}}
  - {end_turn: , token: [0, -1]}
expect:
  game: {tests: 2}
  Roland: {threat_area: Frozen in Fear}
---
title: Frozen in Fear taxes a free ability that fights
basis: "01164"
investigators: [{name: Agnes Baker, in_play: [Frozen in Fear, Summoned Hound]}]
enemies: [{name: Flesh-Eater, exhausted: true}]
steps:
  - {use: Summoned Hound, target: Flesh-Eater, token: 0}
expect:
  Agnes: {actions: 2}
---
title: Crypt Chill takes an asset from play, where an empty one has stayed
basis: "01167"
investigators: [{name: Roland Banks, hand: Knife, in_play: [{name: Flashlight, uses: 1}]}]
steps:
  - {use: Flashlight, token: 0, expect: {Flashlight: {zone: play area, uses: 0}}}
  - {encounter: Crypt Chill, token: 0}
expect:
  Roland: {hand: Knife, discard: Flashlight, damage: 0}
---
title: Crypt Chill cannot take The Necronomicon, so it deals its damage
basis: "01167"
investigators: [{name: Daisy Walker, hand: Knife, in_play: [{name: "01009", horror: 1}]}]
steps:
  - {encounter: Crypt Chill, token: 0}
expect:
  The Necronomicon: {zone: in play}
  Daisy: {damage: 2}
---
title: A second Obscuring Fog at a location is discarded
basis: "01168"
locations: [Study]
investigators: [Roland Banks]
attachments: [{name: Obscuring Fog, to: Study, as: the first}]
steps:
  - encounter Obscuring Fog
expect:
  Study: {shroud: 4, attachments: the first}
  game: {encounter_discard: Obscuring Fog}
---
title: An Acolyte that the set-up spawns gets its doom
basis: "01169"
scenario: the-midnight-masks
investigators: [Roland Banks, Daisy Walker]
expect:
  Acolyte: {zone: in play, doom: 1}
---
title: Mysterious Chanting dooms the Cultist that is there, even with no path to it, and fetches no other
basis: "01171"
locations: [Study, Hallway]
investigators: [Roland Banks]
enemies: [{name: Wizard of the Order, at: Hallway}]
encounter_discard: [Acolyte]
steps:
  - encounter Mysterious Chanting
expect:
  Wizard of the Order: {doom: 2}
  Acolyte: {zone: encounter discard}
---
title: A Cultist that Mysterious Chanting fetches gets none of its doom
basis: "01171"
locations: [Study, Hallway]
investigators: [Roland Banks]
encounter_discard: [Wizard of the Order]
steps:
  - encounter Mysterious Chanting
expect:
  Wizard of the Order: {at: Hallway, doom: 0}
---
title: A Hunting Nightgaunt doubles a symbol's modifier
basis: "01172"
investigators: [Skids O'Toole]
table: [The Gathering]
enemies: [{name: Hunting Nightgaunt, engaged_with: Skids}]
steps:
  - {evade: Hunting Nightgaunt, token: tablet}
expect:
  test: {succeeded: false, value: 0}
---
title: A Hunting Nightgaunt does not double a modifier that Sure Gamble has turned round
basis: "01172"
investigators: [{name: Skids O'Toole, hand: Sure Gamble}]
enemies: [{name: Hunting Nightgaunt, engaged_with: Skids}]
steps:
  - {evade: Hunting Nightgaunt, token: -3}
  - play Sure Gamble
expect:
  test: {value: 7}
---
title: On Wings of Darkness does nothing on a success, and both harms and moves on a failure
basis: "01173"
locations: [Easttown, Rivertown]
investigators: [Skids O'Toole]
steps:
  - {encounter: On Wings of Darkness, token: 0, expect: {Skids: {at: Easttown, damage: 0, horror: 0}}}
  - {encounter: On Wings of Darkness, token: -1, expect: {Skids: {at: Rivertown, damage: 1, horror: 1}}}
---
title: A Locked Door passes over a location that has one already
basis: "01174"
locations: [{name: Hallway, clues: 1}, {name: Attic, clues: 4}, {name: Cellar, clues: 2}]
investigators: [Roland Banks]
attachments: [{name: Locked Door, to: Attic}]
steps:
  - encounter Locked Door
expect:
  Cellar: {attachments: Locked Door}
---
title: With no clue anywhere, a Locked Door may go on an unrevealed location
basis: "01174"
locations: [Hallway, {name: Attic, revealed: false}]
investigators: [Roland Banks]
steps:
  - {encounter: Locked Door, choose: Attic}
expect:
  Locked Door: {attached_to: Attic}
---
title: The Psychosis that The Yellow Sign fetches answers its horror
basis: "01176"
investigators: [{name: Agnes Baker, deck: [Knife, Psychosis]}]
steps:
  - {encounter: The Yellow Sign, token: -2}
expect:
  Agnes: {horror: 2, damage: 1, threat_area: Psychosis}
---
title: Psychosis and Hypochondria feed each other until their bearer falls
basis: "01176"
investigators: [{name: Agnes Baker, deck: [Psychosis], in_play: Hypochondria}, Roland Banks]
steps:
  - {encounter: The Yellow Sign, token: -2}
expect:
  Agnes: {fate: defeated}
---
title: The Yithian Observer can knock away a card that has been paid for
basis: ["01177", Limbo]
investigators: [{name: Roland Banks, hand: Machete}]
enemies: [{name: Yithian Observer, engaged_with: Roland}]
steps:
  - play Machete
expect:
  Roland: {resources: 2, play_area: none, discard: Machete, damage: 1}
---
title: A dodged Yithian Observer discards nothing
basis: "01177"
investigators: [{name: Roland Banks, hand: [Dodge, Knife]}]
enemies: [{name: Yithian Observer, engaged_with: Roland}]
steps:
  - phase: enemy
  - play Dodge
expect:
  Roland: {hand: Knife, damage: 0}
