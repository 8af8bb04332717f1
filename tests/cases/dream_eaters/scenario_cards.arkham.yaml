title: Clues spent on sealing a rift spare the test its token
basis: "06069"
locations: [{name: Waiting Room, damage: 1}, {name: Emergency Room, damage: 1}]
investigators: [{name: Tony Morgan, clues: 1}]
table: [Containing the Outbreak]
steps:
  - {use: act, choose: Yes}
expect:
  test: {succeeded: true, difficulty: 0}
  Waiting Room: {damage: 0, horror: 1}
---
title: Dr. Maheswaran evades an orderly without a test
basis: "06080"
investigators: [{name: Tony Morgan, in_play: Dr. Shivani Maheswaran}]
enemies: [{name: Suspicious Orderly, engaged_with: Tony}]
steps:
  - use Dr. Shivani Maheswaran
expect:
  Suspicious Orderly: {exhausted: true, engaged_with: none}
  game: {tests: 0}
---
title: Threads of Reality passes over an asset that has no cost
basis: "06100"
investigators: [{name: Mandy Thompson, in_play: Pendant of the Queen}]
encounter_deck: [Ancient Evils]
steps:
  - encounter Threads of Reality
expect:
  Pendant of the Queen: {attachments: none}
  agenda: {doom: 1}
---
title: An asset under Threads of Reality is treated as blank, and keeps what lies on it
basis: "06100"
investigators: [{name: Tommy Muldoon, in_play: [.45 Automatic, Knife]}]
enemies: [{name: Ghoul Minion, exhausted: true}]
steps:
  - encounter Threads of Reality
expect:
  .45 Automatic: {attachments: Threads of Reality, uses: 4}
  not_offered: use .45 Automatic
---
title: Virgil Gray of Kadath leaves the game when he is discarded, and not only when he is defeated
basis: "06144"
investigators: [{name: Luke Robinson, in_play: ["06144"]}]
steps:
  - {encounter: Crypt Chill, token: -1}
expect:
  Virgil Gray: {zone: removed}
---
title: Virgil Gray on the moon leaves the game when he is returned to a hand
basis: "06224"
investigators: [{name: Luke Robinson, in_play: ["06224"]}]
steps:
  - {effect: return to hand, card: Virgil Gray}
expect:
  Virgil Gray: {zone: removed}
---
title: In The Black Expanse an enemy's clues are taken once it is defeated
basis: "06253"
investigators: [Tony Morgan]
table: [The Black Expanse]
enemies: [{name: Swarm of Rats, engaged_with: Tony, clues: 2}]
steps:
  - {fight: Swarm of Rats, token: 0}
expect:
  Tony: {clues: 2}
  Practice Room: {clues: 0}
---
title: A Dhole Tunnel makes the Dhole act as in the enemy phase, while the true phase goes on
basis: "06272"
locations: [Hallway, Attic]
investigators: [Tony Morgan]
enemies: [{name: Slithering Dhole, at: Attic}]
steps:
  - encounter Dhole Tunnel
expect:
  Slithering Dhole: {at: Hallway, exhausted: true}
  Tony: {damage: 1, horror: 1}
  game: {phase: investigation, turn: Tony}
