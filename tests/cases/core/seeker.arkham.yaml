title: Old Book of Lore offers any of the top three cards
basis: "01031"
investigators: [{name: Daisy Walker, in_play: Old Book of Lore, deck: [Knife, Guts, Flashlight, Machete]}]
steps:
  - {use: Old Book of Lore, expect: {options: [Knife, Guts, Flashlight]}}
  - choose Guts
expect:
  Daisy: {hand: Guts, deck: 19}
---
title: Dr. Milan pays for a successful investigation where there is no clue
basis: "01033"
investigators: [{name: Daisy Walker, in_play: Dr. Milan Christopher}]
steps:
  - {investigate: , token: 0}
  - use Dr. Milan Christopher
expect:
  Daisy: {resources: 6, clues: 0}
---
title: Hyperawareness is limited only by resources
basis: "01034"
investigators: [{name: Daisy Walker, resources: 3, in_play: Hyperawareness}]
steps:
  - {test: agility, difficulty: 5, token: 0, pause: true}
  - use Hyperawareness
  - use Hyperawareness
  - use Hyperawareness
expect:
  test: {value: 5}
---
title: An attack made with Mind over Matter takes intellect's bonuses and icons, and not combat's
basis: "01036"
investigators:
  - {name: Daisy Walker, in_play: [Dr. Milan Christopher, Knife], hand: [Mind over Matter, Perception, Overpower]}
enemies: [{name: Flesh-Eater, engaged_with: Daisy}]
steps:
  - play Mind over Matter
  - {use: Knife, ability: "+1 combat", token: 0, pause: true, choose: intellect}
  - expect: {offered: commit Perception, not_offered: commit Overpower}
  - commit Perception
  - {choose: attack}
expect:
  test: {value: 8}
---
title: Mind over Matter comes too late once a test has begun
basis: "01036"
investigators: [{name: Daisy Walker, hand: [Mind over Matter, Overpower]}]
enemies: [{name: Flesh-Eater, engaged_with: Daisy}]
steps:
  - {fight: Flesh-Eater, token: 0, pause: true}
  - play Mind over Matter
  - resume
expect:
  test: {value: 2}
---
title: Mind over Matter cannot be played in the mythos phase
basis: "01036"
investigators: [{name: Daisy Walker, hand: [Mind over Matter, Manual Dexterity]}]
encounter_deck: [Grasping Hands]
steps:
  - {phase: mythos, token: +1, pause: true, expect: {prompt: commit, not_offered: play Mind over Matter}}
  - resume
---
title: Working a Hunch needs a clue at the location
basis: "01037"
locations: [Study]
investigators: [{name: Daisy Walker, hand: Working a Hunch}]
steps:
  - expect: {not_offered: play Working a Hunch}
  - place: {set: {Study: {clues: 1}}}
  - expect: {offered: play Working a Hunch}
---
title: A Barricade keeps a hunter out, but an enemy still spawns behind it
basis: "01038"
locations: [Hallway, Attic]
investigators: [{name: Daisy Walker, hand: Barricade}]
enemies: [{name: Swarm of Rats, at: Attic}]
steps:
  - play Barricade
  - phase: enemy
  - encounter Ghoul Minion
expect:
  Swarm of Rats: {at: Attic}
  Ghoul Minion: {at: Hallway, engaged_with: Daisy}
---
title: An enemy attacks, and is left behind, when its investigator moves behind a Barricade
basis: "01038"
locations: [Attic, Hallway]
investigators: [Daisy Walker]
enemies: [{name: Ghoul Minion, engaged_with: Daisy}]
attachments: [{name: Barricade, to: Hallway, owner: Daisy}]
steps:
  - move Hallway
expect:
  Daisy: {at: Hallway, damage: 1}
  Ghoul Minion: {at: Attic, engaged_with: none, exhausted: false}
---
title: Deduction adds nothing to a Burglary
basis: "01039"
locations: [{name: Study, clues: 2}]
investigators: [{name: Skids O'Toole, in_play: Burglary, hand: Deduction}]
steps:
  - {use: Burglary, commit: Deduction, token: 0}
expect:
  Skids: {clues: 0, resources: 8}
---
title: Deduction's clue goes to the investigator who is investigating
basis: "01039"
locations: [{name: Study, clues: 2}]
investigators: [Roland Banks, {name: Daisy Walker, hand: Deduction}]
steps:
  - {investigate: , helpers: {Daisy: Deduction}, token: 0}
expect:
  Roland: {clues: 2}
  Daisy: {clues: 0}
---
title: An enemy that the Disc of Itzamna discards is not defeated
basis: "01041"
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, in_play: Disc of Itzamna (2), hand: Evidence!}]
steps:
  - encounter Yithian Observer
  - use Disc of Itzamna
expect:
  prompt: none
  Yithian Observer: {zone: encounter discard}
