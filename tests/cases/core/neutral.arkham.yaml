title: Against a shroud of 0 only the auto-fail fails
basis: "01087"
investigators: [{name: Roland Banks, in_play: Flashlight}]
steps:
  - {use: Flashlight, token: -8, expect: {test: {succeeded: true, value: 0, difficulty: 0}}}
  - {use: Flashlight, token: auto-fail, expect: {test: {succeeded: false}}}
---
title: Only one Guts goes into a test from all players, and it draws for its owner
basis: "01089"
investigators:
  - Roland Banks
  - {name: Daisy Walker, hand: Guts}
  - {name: Agnes Baker, hand: [Guts, Unexpected Courage]}
steps:
  - {test: willpower, difficulty: 2, token: 0, pause: true}
  - {commit: Guts, by: Daisy, expect: {asked: Agnes, not_offered: commit Guts}}
  - resume
expect:
  Roland: {hand: none}
  Daisy: {hand: Filler}
---
title: Only one Perception goes into a test from all players, and it draws for its owner
basis: "01090"
investigators:
  - Roland Banks
  - {name: Daisy Walker, hand: Perception}
  - {name: Agnes Baker, hand: [Perception, Unexpected Courage]}
steps:
  - {test: intellect, difficulty: 2, token: 0, pause: true}
  - {commit: Perception, by: Daisy, expect: {asked: Agnes, not_offered: commit Perception}}
  - resume
expect:
  Roland: {hand: none}
  Daisy: {hand: Filler}
---
title: Only one Overpower goes into a test from all players, and it draws for its owner
basis: "01091"
investigators:
  - Roland Banks
  - {name: Daisy Walker, hand: Overpower}
  - {name: Agnes Baker, hand: [Overpower, Unexpected Courage]}
steps:
  - {test: combat, difficulty: 2, token: 0, pause: true}
  - {commit: Overpower, by: Daisy, expect: {asked: Agnes, not_offered: commit Overpower}}
  - resume
expect:
  Roland: {hand: none}
  Daisy: {hand: Filler}
---
title: Only one Manual Dexterity goes into a test from all players, and it draws for its owner
basis: "01092"
investigators:
  - Roland Banks
  - {name: Daisy Walker, hand: Manual Dexterity}
  - {name: Agnes Baker, hand: [Manual Dexterity, Unexpected Courage]}
steps:
  - {test: agility, difficulty: 2, token: 0, pause: true}
  - {commit: Manual Dexterity, by: Daisy, expect: {asked: Agnes, not_offered: commit Manual Dexterity}}
  - resume
expect:
  Roland: {hand: none}
  Daisy: {hand: Filler}
---
title: Paranoia drawn in upkeep leaves the resource that follows the draw
basis: "01097"
investigators: [{name: Roland Banks, deck: [Paranoia]}]
steps:
  - phase: upkeep
expect:
  Roland: {resources: 1}
---
title: Anyone at the location can lay a haunting to rest, and nobody elsewhere
basis: "01098"
locations: [Hallway, Study]
investigators: [{name: Daisy Walker, at: Study}, {name: Roland Banks, in_play: Haunted}]
steps:
  - expect: {not_offered: use Haunted}
  - place: {set: {Daisy: {at: Hallway}}}
  - use Haunted
expect:
  Roland: {discard: Haunted}
---
title: Anyone at the location can cure Psychosis
basis: "01099"
investigators: [Skids O'Toole, {name: Roland Banks, in_play: Psychosis}]
steps:
  - use Psychosis
expect:
  Roland: {discard: Psychosis}
  Skids: {actions: 1}
---
title: Psychosis answers horror that an asset bears
basis: "01099"
investigators: [{name: Roland Banks, in_play: [Psychosis, Holy Rosary]}]
steps:
  - {take: {horror: 1}, choose: Holy Rosary}
expect:
  Roland: {damage: 1, horror: 0}
---
title: Anyone at the location can cure Hypochondria
basis: "01100"
investigators: [Skids O'Toole, {name: Roland Banks, in_play: Hypochondria}]
steps:
  - use Hypochondria
expect:
  Roland: {discard: Hypochondria}
  Skids: {actions: 1}
---
title: Hypochondria answers damage that an asset bears
basis: "01100"
investigators: [{name: Roland Banks, in_play: [Hypochondria, Leather Coat]}]
steps:
  - {take: {damage: 1}, choose: Leather Coat}
expect:
  Roland: {damage: 0, horror: 1}
---
title: Hypochondria answers the damage that a Beat Cop deals himself
basis: "01684"
investigators: [{name: Roland Banks, in_play: [Hypochondria, Beat Cop (2)]}]
enemies: [{name: Ghoul Minion, engaged_with: Roland}]
steps:
  - use Beat Cop
expect:
  Roland: {damage: 0, horror: 1}
---
title: Paying off the Mob Enforcer does not defeat him
basis: "01101"
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, hand: Evidence!}]
enemies: [{name: Mob Enforcer, engaged_with: Roland}]
steps:
  - use Mob Enforcer
expect:
  prompt: none
  Roland: {discard: Mob Enforcer, clues: 0}
---
title: The Stubborn Detective blanks everyone at his location
basis: ["01103", You/Your]
investigators: [Daisy Walker, Roland Banks]
steps:
  - expect: {Daisy: {additional_actions: 1}}
  - place: {enemies: [{name: Stubborn Detective, engaged_with: Roland}]}
  - expect: {Daisy: {additional_actions: 0}}
---
title: Roland has his text back in time to answer the Stubborn Detective's defeat
basis: "01103"
locations: [{name: Study, clues: 1}]
investigators: [Roland Banks]
enemies: [{name: Stubborn Detective, engaged_with: Roland, damage: 1}]
steps:
  - {fight: Stubborn Detective, token: 0}
  - use Roland
expect:
  Roland: {clues: 1}
