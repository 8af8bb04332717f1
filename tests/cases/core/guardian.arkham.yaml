title: Physical Training can be paid for again and again in one test
basis: "01017"
investigators: [{name: Roland Banks, in_play: Physical Training}]
steps:
  - {test: combat, difficulty: 7, token: 0, pause: true}
  - use Physical Training
  - use Physical Training
  - use Physical Training
  - resume
expect:
  test: {value: 7}
  Roland: {resources: 2}
---
title: A Beat Cop who is assigned lethal damage cannot be discarded for his ability first
basis: "01018"
investigators: [{name: Roland Banks, in_play: [{name: Beat Cop, damage: 1}]}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {gain_resource: , pause: true, choose: Beat Cop}
expect:
  prompt: none
  Beat Cop: {zone: discard}
  Swarm of Rats: {zone: in play}
---
title: Nor can the upgraded Beat Cop strike between the assigning of damage and its placing
basis: "01028"
investigators: [{name: Roland Banks, in_play: [{name: Beat Cop (2), damage: 2}]}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {gain_resource: , pause: true, choose: Beat Cop}
expect:
  prompt: none
  Beat Cop: {zone: discard}
  Swarm of Rats: {zone: in play}
---
title: The Machete deals no extra damage to a disengaged enemy, until it is engaged
basis: "01020"
investigators: [{name: Roland Banks, in_play: Machete}]
enemies: [{name: Flesh-Eater, exhausted: true}]
steps:
  - {use: Machete, token: 0, expect: {Flesh-Eater: {damage: 1}}}
  - engage Flesh-Eater
  - {use: Machete, token: 0, expect: {Flesh-Eater: {damage: 3}}}
---
title: The Machete deals no extra damage to someone else's enemy
basis: "01020"
investigators: [{name: Roland Banks, in_play: Machete}, Daisy Walker]
enemies: [{name: Flesh-Eater, engaged_with: Daisy}]
steps:
  - {use: Machete, token: 0}
expect:
  Flesh-Eater: {damage: 1}
---
title: A massive enemy counts as engaged for the Machete while it is ready
basis: ["01020", "01157"]
investigators: [{name: Roland Banks, in_play: Machete}]
enemies: [Umordhoth]
steps:
  - {use: Machete, token: 0, expect: {Umordhoth: {damage: 2}}}
  - {effect: exhaust, card: Umordhoth}
  - {use: Machete, token: 0, expect: {Umordhoth: {damage: 3}}}
---
title: A Guard Dog bites back at the attack that kills it
basis: "01021"
investigators: [{name: Roland Banks, in_play: [{name: Guard Dog, damage: 2}]}]
enemies: [{name: Mob Enforcer, engaged_with: Roland}]
steps:
  - {phase: enemy, choose: Guard Dog}
  - use Guard Dog
expect:
  Mob Enforcer: {damage: 1}
  Guard Dog: {zone: discard}
---
title: Dodge cancels an attack in the enemy phase, and the enemy still exhausts
basis: "01023"
investigators: [{name: Roland Banks, hand: Dodge}]
enemies: [{name: Ghoul Minion, engaged_with: Roland}]
steps:
  - phase: enemy
  - play Dodge
expect:
  Roland: {damage: 0, horror: 0}
  Ghoul Minion: {exhausted: true}
---
title: Dodge cancels an attack of opportunity, and a retaliation
basis: "01023"
investigators: [{name: Roland Banks, hand: [Dodge, Dodge]}]
enemies: [{name: Ghoul Priest, engaged_with: Roland}]
steps:
  - gain resource
  - play Dodge
  - {fight: Ghoul Priest, token: -1}
  - play Dodge
expect:
  Roland: {damage: 0, horror: 0, resources: 4}
---
title: A dodged attack does not set off what follows the enemy's attacks
basis: "01023"
investigators: [{name: Roland Banks, hand: Dodge}]
enemies: [{name: Silver Twilight Acolyte, engaged_with: Roland}]
steps:
  - gain resource
  - {play: Dodge, expect: {agenda: {doom: 0}}}
  - {gain_resource: , expect: {agenda: {doom: 1}}}
---
title: Dodge cancels only one of a massive enemy's attacks
basis: "01023"
investigators: [{name: Roland Banks, hand: Dodge}, Skids O'Toole]
enemies: [Umordhoth]
steps:
  - {phase: enemy, choose: Roland}
  - play Dodge
expect:
  Roland: {damage: 0}
  Skids: {damage: 3}
---
title: Dynamite Blast is paid for, provokes an attack, and only then explodes
basis: "01024"
investigators: [{name: Roland Banks, hand: Dynamite Blast}]
enemies: [{name: Ghoul Minion, engaged_with: Roland}]
steps:
  - play Dynamite Blast
expect:
  Roland: {damage: 4, horror: 1, resources: 0}
  Ghoul Minion: {zone: encounter discard}
---
title: Dynamite Blast does not explode if the attack of opportunity defeats its player
basis: "01024"
investigators: [{name: Roland Banks, damage: 8, hand: Dynamite Blast}, Skids O'Toole]
enemies: [{name: Ghoul Minion, engaged_with: Roland}]
steps:
  - play Dynamite Blast
expect:
  Roland: {fate: defeated}
  Ghoul Minion: {zone: in play, damage: 0}
  Skids: {damage: 0}
---
title: A lone investigator who falls with the Ghoul Priest may take the victory, and keeps the trauma
basis: ["01024", "01524"]
scenario: the-gathering
investigators: [{name: Roland Banks, damage: 6, hand: Dynamite Blast}]
table: [What Have You Done?]
enemies: [{name: Ghoul Priest, damage: 2, exhausted: true}]
steps:
  - play: Dynamite Blast
    expect: {options: [The objective, no resolution]}
  - choose: [The objective, burn]
expect:
  game: {resolution: R1, won: true}
  Roland: {physical_trauma: 1}
---
title: The Shotgun's own damage stops at 5, and other bonuses go on top
basis: "01029"
investigators: [{name: Roland Banks, in_play: Shotgun, hand: [Vicious Blow, Overpower, Unexpected Courage]}]
enemies: [Umordhoth]
steps:
  - {use: Shotgun, commit: [Vicious Blow, Overpower, Unexpected Courage], token: 0, choose: attack}
expect:
  test: {value: 12, difficulty: 5}
  Umordhoth: {damage: 6}
---
title: Dynamite Blast that fells its player and the Ghoul Priest wins for those who are left
basis: ["01024", "01524"]
scenario: the-gathering
investigators: [{name: Roland Banks, damage: 6, hand: Dynamite Blast}, Skids O'Toole]
table: [What Have You Done?]
enemies: [{name: Ghoul Priest, damage: 7, exhausted: true}]
steps:
  - {play: Dynamite Blast, choose: burn}
expect:
  game: {resolution: R1}
  Roland: {fate: defeated, physical_trauma: 1}
