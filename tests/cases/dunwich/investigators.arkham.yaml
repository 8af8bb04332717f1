title: Frozen in Fear taxes Duke's attack, but not the move before he investigates
basis: "02014"
locations: [Attic, Hallway]
investigators: [{name: Ashcan Pete, in_play: Duke}]
enemies: [{name: Ghoul Minion, at: Hallway}]
steps:
  - encounter: Frozen in Fear
  - {use: Duke, ability: investigate, target: Hallway, token: 0, expect: {Ashcan Pete: {at: Hallway, actions: 2}}}
  - {effect: ready, card: Duke}
  - {use: Duke, ability: fight, token: 0}
expect:
  Ashcan Pete: {actions: 0}
---
title: Rex has nothing to scoop where there is no clue
basis: "02002"
investigators: [Rex Murphy]
steps:
  - {investigate: , token: 0}
expect:
  test: {value: 4, difficulty: 2}
  prompt: none
---
title: The lead breaks a tie for where Izzie's trail leads
basis: "02011"
locations: [Hallway, Attic, Cellar]
investigators: [Roland Banks, Jenny Barnes]
steps:
  - {draw_card: Searching for Izzie, by: Jenny, expect: {asked: Roland}}
  - choose: Cellar
expect:
  Searching for Izzie: {attached_to: Cellar}
---
title: Jim's choice about an elder sign is no reaction, and holds outside a test
basis: "02004"
investigators: [Jim Culver]
steps:
  - {draw_card: Final Rhapsody, token: [elder sign, 0, 0, -1, -1], expect: {prompt: choice}}
  - choose: skull
expect:
  Jim: {damage: 1, horror: 1}
---
title: A discount on Jenny's guns lowers what she pays, and leaves X alone
basis: "02010"
investigators: [{name: Jenny Barnes, resources: 2, hand: [Ever Vigilant (1), Jenny's Twin .45s]}]
steps:
  - {play: Ever Vigilant, choose: [Jenny's Twin .45s], expect: {options: [0, 1, 2, 3]}}
  - choose: 3
expect:
  Jenny: {resources: 0}
  Jenny's Twin .45s: {uses: 3}
---
title: Put into play by Sleight of Hand, Jenny's guns have an X of 0
basis: "02010"
investigators: [{name: Jenny Barnes, hand: [Sleight of Hand, Jenny's Twin .45s]}]
steps:
  - play Sleight of Hand
expect:
  prompt: none
  Jenny's Twin .45s: {zone: in play, uses: 0}
---
title: Charles Ross can help to pay Jenny's X
basis: "02010"
investigators:
  - {name: Jenny Barnes, resources: 1, hand: Jenny's Twin .45s}
  - {name: Daisy Walker, resources: 3, in_play: "Charles Ross, Esq."}
steps:
  - {play: Jenny's Twin .45s, choose: 4}
expect:
  Jenny: {resources: 0}
  Daisy: {resources: 0}
  Jenny's Twin .45s: {uses: 4}
