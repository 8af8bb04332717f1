title: Double or Nothing doubles Blinding Light's damage, and not its price
basis: "02026"
investigators: [{name: Agnes Baker, hand: [Blinding Light, Double or Nothing]}]
enemies: [{name: Flesh-Eater, engaged_with: Agnes}]
steps:
  - {play: Blinding Light, commit: Double or Nothing, token: skull}
expect:
  Flesh-Eater: {damage: 2}
  Agnes: {actions: 1}
---
title: Double or Nothing cannot make a test hard enough for Rise to the Occasion
basis: "02026"
investigators: [{name: Wendy Adams, hand: [Double or Nothing, Rise to the Occasion, Overpower]}]
steps:
  - {test: combat, difficulty: 2, pause: true, token: 0}
  - {commit: Double or Nothing, expect: {not_offered: commit Rise to the Occasion}}
  - resume
  - decline
expect:
  test: {difficulty: 4}
---
title: The Kukri's extra damage is settled once, before a doubled hit
basis: "02026"
investigators: [{name: Roland Banks, in_play: Kukri, hand: Double or Nothing}]
enemies: [{name: Ravenous Ghoul, engaged_with: Roland}]
steps:
  - {use: Kukri, commit: Double or Nothing, token: 0, choose: "No"}
expect:
  prompt: none
  Ravenous Ghoul: {damage: 2}
---
title: Nimble's moves wait for the test to end, and are doubled as Quick Thinking's action is
basis: "02026"
locations: [Attic, Hallway, Cellar]
investigators: [{name: Wendy Adams, hand: [Double or Nothing, Nimble]}]
steps:
  - {test: agility, difficulty: 2, commit: [Double or Nothing, Nimble], token: -1, choose: [Hallway, Cellar]}
expect:
  test: {value: 5, difficulty: 4}
  Wendy: {at: Cellar}
---
title: The Red-Gloved Man outlasts a mythos phase that is skipped
basis: "02305"
investigators: [{name: Jenny Barnes, in_play: [The Gold Pocket Watch (4), The Red-Gloved Man (5)]}]
steps:
  - phase: mythos
  - use The Gold Pocket Watch
expect:
  The Red-Gloved Man: {zone: in play}
  game: {doom: 0}
