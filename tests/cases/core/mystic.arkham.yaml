title: Shrivelling's horror comes with the token, before the test is decided
basis: "01060"
investigators: [{name: Agnes Baker, in_play: Shrivelling}]
enemies: [{name: Ravenous Ghoul, engaged_with: Agnes}]
steps:
  - use: Shrivelling
    token: skull
    expect:
      Agnes: {horror: 1}
      game: {tests: 0}
  - use Agnes
expect:
  Ravenous Ghoul: {zone: encounter discard}
---
title: Arcane Studies can be paid for again and again in one test
basis: "01062"
investigators: [{name: Agnes Baker, resources: 3, in_play: Arcane Studies}]
steps:
  - {test: intellect, difficulty: 5, token: 0, pause: true}
  - use Arcane Studies
  - use Arcane Studies
  - use Arcane Studies
expect:
  test: {value: 5}
---
title: The Arcane Initiate cannot overlook Dark Memory
basis: "01063"
investigators: [{name: Agnes Baker, in_play: Arcane Initiate, deck: [Knife, Dark Memory]}]
steps:
  - use Arcane Initiate
expect:
  prompt: none
  Agnes: {hand: Dark Memory}
---
title: Drawn to the Flame finds only the clues that are there, after the encounter and its surge
basis: "01064"
locations: [{name: Study, clues: 1}]
investigators: [{name: Agnes Baker, hand: Drawn to the Flame}]
encounter_deck: [False Lead, Ancient Evils]
steps:
  - play Drawn to the Flame
expect:
  # False Lead surges only for someone who has no clue yet.
  agenda: {doom: 1}
  Agnes: {clues: 1}
---
title: Drawn to the Flame finds its clues wherever the encounter has carried you
basis: "01064"
locations: [{name: Easttown, clues: 2}, {name: Rivertown, clues: 2}]
investigators: [{name: Agnes Baker, hand: Drawn to the Flame}]
encounter_deck: [On Wings of Darkness]
steps:
  - {play: Drawn to the Flame, token: 0}
expect:
  Rivertown: {clues: 0}
  Easttown: {clues: 2}
---
title: Blinding Light's action is lost with the token, before the test is decided
basis: "01066"
investigators: [{name: Agnes Baker, hand: [Blinding Light, Lucky!]}]
enemies: [{name: Ravenous Ghoul, engaged_with: Agnes}]
table: [The Midnight Masks]
steps:
  - play: Blinding Light
    token: tablet
    expect:
      Agnes: {actions: 1}
      game: {tests: 0}
  - play Lucky!
expect:
  Ravenous Ghoul: {exhausted: true, damage: 1}
---
title: The upgraded Blinding Light's price is paid with the token too
basis: "01069"
investigators: [{name: Agnes Baker, hand: Blinding Light (2)}]
enemies: [{name: Ravenous Ghoul, engaged_with: Agnes}]
steps:
  - play: Blinding Light
    token: skull
    expect:
      Agnes: {actions: 1, horror: 1}
      game: {tests: 0}
  - decline
expect:
  Ravenous Ghoul: {damage: 2}
---
title: Fearless heals whoever committed it
basis: "01067"
investigators: [{name: Roland Banks, horror: 2}, {name: Agnes Baker, horror: 2, hand: Fearless}]
steps:
  - {test: willpower, difficulty: 2, helpers: {Agnes: Fearless}, token: 0}
expect:
  Roland: {horror: 2}
  Agnes: {horror: 1}
---
title: An enemy defeated under Mind Wipe is worth no victory point
basis: "01068"
investigators: [{name: Agnes Baker, hand: Mind Wipe (1), in_play: Beat Cop}]
enemies: [{name: Flesh-Eater, damage: 3, exhausted: true}]
steps:
  - {phase: enemy, pause: true}
  - play Mind Wipe
  - use Beat Cop
expect:
  Flesh-Eater: {zone: encounter discard}
---
title: Mind Wipe leaves an enemy its damage and horror
basis: "01068"
investigators: [{name: Roland Banks, hand: Mind Wipe (1)}]
enemies: [{name: Flesh-Eater, engaged_with: Roland}]
steps:
  - phase: enemy
  - play Mind Wipe
expect:
  Roland: {damage: 1, horror: 2}
---
title: A host under Mind Wipe still cannot be defeated while it has a swarm
basis: "01068"
investigators: [{name: Agnes Baker, hand: Mind Wipe (1), in_play: Beat Cop}]
enemies: [{name: Stealthy Zoog, swarm: 1, exhausted: true}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Stealthy Zoog}
  - {use: Beat Cop, target: Stealthy Zoog}
expect:
  Stealthy Zoog: {zone: in play, swarm: 1}
---
title: A token that the Grotesque Statue ignores was never revealed
basis: ["01071", "01074"]
investigators: [{name: Agnes Baker, in_play: Grotesque Statue (4), hand: Blinding Light}]
enemies: [{name: Ravenous Ghoul, engaged_with: Agnes}]
steps:
  - {play: Blinding Light, token: [skull, -1]}
  - {use: Grotesque Statue, choose: -1}
expect:
  test: {value: 4}
  Agnes: {actions: 2}
---
title: The Grotesque Statue works once in a test, even when a second token is called for
basis: "01071"
difficulty: hard
investigators: [{name: Agnes Baker, in_play: Grotesque Statue (4)}]
table: [The Gathering]
steps:
  - {test: willpower, difficulty: 2, token: [cultist, -8, -1]}
  - {use: Grotesque Statue, choose: cultist}
expect:
  prompt: none
  Grotesque Statue: {uses: 3}
  test: {value: 4}
