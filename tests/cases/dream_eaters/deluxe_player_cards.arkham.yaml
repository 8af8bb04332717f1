title: Mandy deepens a search before she sees its cards
basis: "06002"
investigators:
  - {name: Mandy Thompson, in_play: Old Book of Lore, deck: [Knife, Guts, Flashlight, Machete, Dodge, Lucky!, Elusive]}
steps:
  - use Old Book of Lore
  - use Mandy
  - {choose: "3", expect: {options: [Knife, Guts, Flashlight, Machete, Dodge, Lucky!]}}
  - choose Lucky!
expect:
  Mandy: {hand: Lucky!}
---
title: Mandy's additional target is a second card from the same three
basis: "06002"
investigators: [{name: Mandy Thompson, in_play: Old Book of Lore, deck: [Knife, Guts, Flashlight, Machete]}]
steps:
  - use Old Book of Lore
  - use Mandy
  - {choose: target, expect: {options: [Knife, Guts, Flashlight]}}
  - choose: [Knife, Guts]
expect:
  Mandy: {hand: [Knife, Guts]}
---
title: With Mandy's additional target, the upgraded Old Book of Lore asks a secret for each card played
basis: ["06002", "06279", "01686"]
investigators: [{name: Mandy Thompson, in_play: Old Book of Lore (3), deck: [Flashlight, Machete, Guts]}]
steps:
  - use Old Book of Lore
  - use Mandy
  - choose: [target, Flashlight, Machete]
  - {choose: Yes, expect: {Old Book of Lore: {uses: 1}}}
  - choose: No
expect:
  Mandy: {hand: Machete, play_area: [Old Book of Lore, Flashlight], resources: 5}
---
title: Patrice draws all five cards before Amnesia resolves
basis: "06005"
investigators: [{name: Patrice Hathaway, deck: [Amnesia, Knife, Guts, Flashlight, Dodge]}]
steps:
  - {phase: upkeep, expect: {Patrice: {hand: [Knife, Guts, Flashlight, Dodge]}}}
  - choose: Dodge  # The card to keep.
expect:
  Patrice: {hand: Dodge}
---
title: Patrice's upkeep does not discard a Hidden card
basis: "06005"
investigators: [{name: Patrice Hathaway, hand: [Law of 'Ygiroth (Chaos), Knife]}]
steps:
  - phase: upkeep
expect:
  Law of 'Ygiroth: {zone: hand}
  Patrice: {hand: 5, discard: Knife}
---
title: Bounty Contracts cannot mark an enemy that the set-up spawns
basis: "06010"
scenario: the-midnight-masks
investigators: [{name: Tony Morgan, in_play: Bounty Contracts}, Daisy Walker]
expect:
  Acolyte: {zone: in play, counters: {}}
  Bounty Contracts: {uses: 6}
---
title: Patrice fights the Watcher as if it were at her location, and it leaves her hand only by the result
basis: "06017"
investigators: [{name: Patrice Hathaway, hand: [Watcher from Another Dimension, Overpower], in_play: Baseball Bat}]
steps:
  - {use: Baseball Bat, token: 0, pause: true}
  - expect:
      Watcher from Another Dimension: {zone: hand}
      game: {enemies: none}
  - {commit: Overpower, choose: Overpower}
expect:
  Watcher from Another Dimension: {zone: discard}
---
title: The Hungering Blade cannot be played without its three Bloodlusts
basis: "06018"
investigators: [{name: Tony Morgan, hand: The Hungering Blade, bonded: [Bloodlust, Bloodlust]}]
steps:
  - expect: {not_offered: play The Hungering Blade}
  - place: {give: {Tony: {bonded: Bloodlust}}}
  - play The Hungering Blade
expect:
  Tony: {bonded: none, deck: 23}
---
title: Solemn Vow moves damage only to a card that has health, and can defeat it
basis: "06020"
investigators:
  - {name: Tommy Muldoon, damage: 1, in_play: Solemn Vow}
  - {name: Roland Banks, in_play: [.45 Automatic, {name: Leather Coat, damage: 1}]}
set: {Solemn Vow: {owner: Roland}}
steps:
  - {use: Solemn Vow, expect: {options: [Roland Banks, Leather Coat]}}
  - choose Leather Coat
expect:
  Tommy: {damage: 0}
  Leather Coat: {zone: discard}
---
title: The Pendant of the Queen evades without a test
basis: "06022"
investigators: [{name: Mandy Thompson, in_play: Pendant of the Queen}]
enemies: [{name: Ghoul Priest, engaged_with: Mandy}]
steps:
  - use Pendant of the Queen
expect:
  Ghoul Priest: {exhausted: true, engaged_with: none}
  game: {tests: 0}
---
title: The Pendant of the Queen has no cost, so it cannot be played from a hand
basis: "06022"
investigators: [{name: Mandy Thompson, hand: [Pendant of the Queen, Segment of Onyx]}]
expect:
  offered: play Segment of Onyx
  not_offered: play Pendant of the Queen
---
title: The Crystallizer cannot be played without its Guardian
basis: "06024"
investigators: [{name: Tony Morgan, hand: Crystallizer of Dreams}]
steps:
  - expect: {not_offered: play Crystallizer of Dreams}
  - place: {give: {Tony: {bonded: Guardian of the Crystallizer}}}
  - play Crystallizer of Dreams
expect:
  Guardian of the Crystallizer: {zone: deck}
---
title: An event in the Crystallizer is committed as if from the hand, but is not in it
basis: "06024"
investigators: [{name: Tony Morgan, in_play: Crystallizer of Dreams, hand: Backstab}]
enemies: [{name: Flesh-Eater, engaged_with: Tony}]
steps:
  - {play: Backstab, token: 0}
  - {use: Crystallizer of Dreams, expect: {Tony: {hand: none}, not_offered: play Backstab}}
  - {evade: Flesh-Eater, commit: Backstab, token: 0}
expect:
  test: {value: 3}
  Backstab: {zone: discard}
---
title: Easy Mark calls for another from the discard pile
basis: "06026"
investigators: [{name: Tony Morgan, hand: [Easy Mark, Easy Mark]}]
steps:
  - {play: Easy Mark, expect: {Tony: {discard: Easy Mark}}}
  - use Easy Mark
expect:
  Tony: {resources: 9, actions: 2}
---
title: With Wendy's Amulet and an empty deck, two Easy Marks go round for as long as she likes
basis: ["06026", "01014"]
investigators: [{name: Wendy Adams, in_play: Wendy's Amulet, hand: Easy Mark, deck: [Easy Mark], deck_size: 1}]
steps:
  - {play: Easy Mark, expect: {Wendy: {deck: Easy Mark, discard: none}}}
  - use Easy Mark
  - use Easy Mark
  - use Easy Mark
  - decline
expect:
  Wendy: {resources: 13, actions: 2, horror: 0}
---
title: The action from The Stars Are Right is taken as if it were your turn, throughout
basis: ["06028", As if…]
note: The ruling's last point, that other abilities see the true state, is superseded by the Rules Reference.
locations: [{name: Study, clues: 2}]
investigators: [{name: Luke Robinson, hand: Working a Hunch}]
encounter_deck: [The Stars Are Right]
steps:
  - phase: mythos
  - {investigate: , token: 0, pause: true}
  - play Working a Hunch
expect:
  Luke: {clues: 2, actions: 3}
  game: {turn: none}
---
title: Open Gates let an investigator move between locations that stay unconnected
basis: "06029"
locations: [Study, Parlor]
investigators: [Luke Robinson]
enemies: [{name: Swarm of Rats, at: Study, exhausted: true}]
attachments: [{name: Open Gate, to: Study, owner: Luke}, {name: Open Gate, to: Parlor, owner: Luke}]
steps:
  - move Parlor
  - {effect: ready, card: Swarm of Rats}
  - phase: enemy
expect:
  Luke: {at: Parlor}
  Swarm of Rats: {at: Study}
  Study: {connections: none}
---
title: Miss Doyle's cats are set aside when she leaves, and not removed from the game
basis: "06030"
investigators: [{name: Patrice Hathaway, hand: Miss Doyle, bonded: [Hope, Zeal, Augur]}]
steps:
  - {play: Miss Doyle, expect: {Patrice: {bonded: none}}}
  - {effect: discard, card: Miss Doyle}
expect:
  Patrice: {bonded: [Hope, Zeal, Augur], deck: 20}
---
title: Discarding Hope skips the token, but the test still takes commits and has a value
basis: ["06031", Automatic Failure/Success]
investigators: [{name: Patrice Hathaway, in_play: Hope, hand: Manual Dexterity}]
enemies: [{name: Ghoul Priest, engaged_with: Patrice}]
steps:
  - {use: Hope, commit: Manual Dexterity, choose: [discard, Evade the enemy]}
expect:
  test: {succeeded: true, value: 7, difficulty: 0}
  Ghoul Priest: {exhausted: true}
---
title: Discarding Zeal wins the fight with no token
basis: "06032"
investigators: [{name: Patrice Hathaway, in_play: Zeal}]
enemies: [{name: Ghoul Priest, engaged_with: Patrice}]
steps:
  - {use: Zeal, choose: discard}
expect:
  test: {succeeded: true, value: 5, difficulty: 0}
  Ghoul Priest: {damage: 1}
---
title: Discarding Augur finds a clue with no token
basis: "06033"
locations: [{name: Cellar, clues: 1}]
investigators: [{name: Patrice Hathaway, in_play: Augur}]
steps:
  - {use: Augur, choose: discard}
expect:
  test: {succeeded: true, value: 5, difficulty: 0}
  Patrice: {clues: 1}
---
title: Patrice picks the order of the weaknesses that she draws together
basis: "06005"
investigators: [{name: Patrice Hathaway, deck: [Psychosis, Abandoned and Alone]}]
steps:
  - {phase: upkeep, expect: {options: [Psychosis, Abandoned and Alone]}}
  - choose: Abandoned and Alone
expect:
  Patrice: {horror: 2, damage: 0, threat_area: Psychosis}
