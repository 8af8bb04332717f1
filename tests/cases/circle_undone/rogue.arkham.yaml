title: Well Connected counts Preston's pool, and not his inheritance
basis: "05028"
investigators:
  - {name: Preston Fairmont, resources: 6, in_play: [Well Connected, {name: Family Inheritance, counters: {resources: 4}}]}
steps:
  - {test: combat, difficulty: 1, token: 0, pause: true}
  - use Well Connected
  - resume
expect:
  test: {value: 2}
---
title: Yaotl sees only the printed icons of a discarded Cunning
basis: "05030"
investigators: [{name: Roland Banks, resources: 10, in_play: Yaotl (1), discard: Cunning}]
steps:
  - {test: agility, difficulty: 1, token: 0, pause: true}
  - {use: Yaotl, ability: exhaust}
  - resume
expect:
  test: {value: 3}
---
title: Double, Double repeats Scene of the Crime, which is still the first action
basis: "05320"
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, in_play: "Double, Double (4)", hand: Scene of the Crime}]
steps:
  - play Scene of the Crime
  - use: "Double, Double"
expect:
  Roland: {clues: 2, resources: 1, actions: 2}
---
title: A doubled Scrounge for Supplies cannot fetch itself
basis: "05320"
investigators:
  - {name: Wendy Adams, in_play: "Double, Double (4)", hand: Scrounge for Supplies, discard: [Knife, Guts]}
steps:
  - {play: Scrounge for Supplies, target: Knife}
  - use: "Double, Double"
expect:
  Wendy: {hand: [Knife, Guts], discard: Scrounge for Supplies}
---
title: A doubled Delay the Inevitable only moves to another investigator
basis: "05320"
investigators:
  - {name: Roland Banks, in_play: "Double, Double (4)", hand: Delay the Inevitable}
  - Daisy Walker
steps:
  - {play: Delay the Inevitable, target: Roland}
  - {use: "Double, Double", choose: Daisy}
expect:
  Delay the Inevitable: {attached_to: Daisy}
  Roland: {resources: 1, attachments: none}
---
title: The Painted World removes itself, and so cannot be doubled
basis: "05320"
investigators: [{name: Sefina Rousseau, in_play: "Double, Double (4)", hand: The Painted World}]
beneath: [{name: Emergency Cache, to: Sefina, owner: Sefina}]
steps:
  - play The Painted World
expect:
  prompt: none
  Sefina: {resources: 8}
