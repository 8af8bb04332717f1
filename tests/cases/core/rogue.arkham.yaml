title: Burglary works where there is no clue
basis: "01045"
investigators: [{name: Skids O'Toole, in_play: Burglary}]
steps:
  - {use: Burglary, token: 0}
expect:
  Skids: {resources: 8}
---
title: A Close Call that Pickpocketing draws can answer the same evasion
basis: "01046"
investigators: [{name: Skids O'Toole, in_play: Pickpocketing, deck: [Close Call]}]
enemies: [{name: Ghoul Minion, engaged_with: Skids}]
steps:
  - {evade: Ghoul Minion, token: 0}
  - use Pickpocketing
  - play Close Call
expect:
  Ghoul Minion: {zone: encounter deck}
---
title: Leo's action is spent first, so losing him costs none, and a second Leo gives another
basis: "01048"
locations: [Hallway, Parlor]
investigators: [{name: Skids O'Toole, resources: 6, in_play: [{name: Leo De Luca, as: first Leo}], hand: Leo De Luca}]
enemies: [{name: Mob Enforcer, engaged_with: Skids}]
steps:
  - {fight: Mob Enforcer, token: +1}
  - {move: Parlor, choose: first Leo}
  - {move: Hallway, choose: first Leo}
  - expect:
      first Leo: {zone: discard}
      Skids: {actions: 1}
  - play Leo De Luca
  - {fight: Mob Enforcer, token: +1}
expect:
  Skids: {actions: 0, additional_actions: 0}
  Mob Enforcer: {damage: 2}
---
title: The upgraded Leo's action is spent first too
basis: "01054"
investigators: [{name: Skids O'Toole, in_play: Leo De Luca (1), hand: Leo De Luca (1)}]
steps:
  - gain resource
  - {effect: discard, card: Leo De Luca, expect: {Skids: {actions: 3}}}
  - {play: Leo De Luca, expect: {Skids: {actions: 2, additional_actions: 1}}}
---
title: Hard Knocks can be paid for again and again in one test
basis: "01049"
investigators: [{name: Skids O'Toole, resources: 3, in_play: Hard Knocks}]
steps:
  - {test: combat, difficulty: 6, token: 0, pause: true}
  - use Hard Knocks
  - use Hard Knocks
  - use Hard Knocks
expect:
  test: {value: 6}
---
title: Elusive leaves the enemy ready, and has to move, however far
basis: "01050"
locations: [Hallway, Study, {name: Attic, revealed: false}, Parlor]
investigators: [{name: Skids O'Toole, hand: Elusive}]
enemies: [{name: Ghoul Minion, engaged_with: Skids}, {name: Swarm of Rats, at: Parlor}]
steps:
  - play Elusive
expect:
  Skids: {at: Study}
  Ghoul Minion: {at: Hallway, exhausted: false, engaged_with: none}
---
title: Elusive needs no enemy
basis: "01050"
locations: [Hallway, Study]
investigators: [{name: Skids O'Toole, hand: Elusive}]
steps:
  - play Elusive
expect:
  Skids: {at: Study, actions: 3}
---
title: Backstab sets agility against fight
basis: "01051"
investigators: [{name: Wendy Adams, hand: Backstab}]
enemies: [{name: Flesh-Eater, engaged_with: Wendy}]
steps:
  - {play: Backstab, token: 0}
expect:
  test: {value: 4, difficulty: 4}
  Flesh-Eater: {damage: 3}
---
title: Sneak Attack follows an evasion in your own turn, and is not for the enemy phase
basis: "01052"
investigators: [{name: Skids O'Toole, hand: [Sneak Attack, Sneak Attack], in_play: Beat Cop}]
enemies: [{name: Flesh-Eater, engaged_with: Skids}]
steps:
  - expect: {not_offered: play Sneak Attack}
  - {evade: Flesh-Eater, token: 0}
  - {play: Sneak Attack, expect: {Flesh-Eater: {damage: 2}}}
  - {phase: enemy, pause: true, expect: {prompt: window, not_offered: play Sneak Attack}}
  - resume
---
title: Sure Gamble turns round a symbol's modifier
basis: "01056"
investigators: [{name: Skids O'Toole, hand: Sure Gamble}]
table: [The Gathering]
steps:
  - {test: agility, difficulty: 6, token: tablet}
  - play Sure Gamble
expect:
  test: {succeeded: true, value: 6}
