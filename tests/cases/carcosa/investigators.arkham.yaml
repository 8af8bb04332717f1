title: Mark defeats the enemy that falls to his moved damage
basis: ["03007", "01001"]
locations: [{name: Study, clues: 1}]
investigators: [{name: Mark Harrigan, damage: 1, hand: [The Home Front, Evidence!]}]
enemies: [{name: Swarm of Rats, engaged_with: Mark}]
steps:
  - {fight: Swarm of Rats, commit: The Home Front, token: 0, choose: Home Front}
  - play Evidence!
expect:
  Mark: {damage: 0, clues: 1}
---
title: Improvisation's discount is spent before the attack of opportunity
basis: "03018"
investigators: [{name: Lola Hayes, hand: [Improvisation, Machete, Dodge]}]
enemies: [{name: Swarm of Rats, engaged_with: Lola}]
steps:
  - {play: Improvisation, choose: Guardian}
  - play Machete
  - play Dodge
expect:
  Lola: {resources: 4, damage: 0, play_area: Machete}
