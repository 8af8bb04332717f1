title: Scavenging needs no clue, and cannot take back an Item that is committed to the same test
basis: "01073"
investigators: [{name: Roland Banks, in_play: Scavenging, hand: Flashlight, discard: Knife}]
steps:
  - investigate:
    commit: Flashlight
    token: 0
    expect: {Flashlight: {zone: committed}}
  - use Scavenging
expect:
  Roland: {hand: Knife, discard: Flashlight}
---
title: A skull breaks the Baseball Bat, but only after its blow has landed
basis: "01074"
investigators: [{name: Roland Banks, in_play: Baseball Bat}]
enemies: [{name: Flesh-Eater, engaged_with: Roland}]
steps:
  - {use: Baseball Bat, token: skull}
expect:
  Flesh-Eater: {damage: 2}
  Baseball Bat: {zone: discard}
---
title: A card that Rabbit's Foot draws can answer the same failure
basis: "01075"
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, in_play: Rabbit's Foot, deck: [Look what I found!]}]
steps:
  - {investigate: , token: -2}
  - use Rabbit's Foot
  - play Look what I found!
expect:
  Roland: {clues: 2}
---
title: A Stray Cat evades someone else's enemy, and no test is made
basis: ["01076", Automatic Failure/Success]
investigators: [{name: Wendy Adams, in_play: Stray Cat}, Roland Banks]
enemies: [{name: Ghoul Minion, engaged_with: Roland}]
steps:
  - use Stray Cat
expect:
  Ghoul Minion: {exhausted: true, engaged_with: none}
  game: {tests: 0}
---
title: Dig Deep can be paid for again and again in one test
basis: "01077"
investigators: [{name: Roland Banks, resources: 3, in_play: Dig Deep}]
steps:
  - {test: willpower, difficulty: 6, token: 0, pause: true}
  - use Dig Deep
  - use Dig Deep
  - use Dig Deep
expect:
  test: {value: 6}
---
title: Cunning Distraction evades everything at the location, with no test
basis: "01078"
investigators: [{name: Wendy Adams, hand: Cunning Distraction}, Roland Banks]
enemies:
  - {name: Ghoul Minion, engaged_with: Wendy}
  - {name: Swarm of Rats, engaged_with: Roland}
  - Tony's Quarry
steps:
  - play Cunning Distraction
expect:
  Ghoul Minion: {exhausted: true, engaged_with: none}
  Swarm of Rats: {exhausted: true, engaged_with: none}
  Tony's Quarry: {exhausted: true}
  game: {tests: 0}
---
title: Look what I found! needs a clue, and finds only those that are there
basis: "01079"
locations: [Study]
investigators: [{name: Roland Banks, hand: Look what I found!}]
steps:
  - {investigate: , token: -2, expect: {prompt: none}}
  - place: {set: {Study: {clues: 1}}}
  - {investigate: , token: -2}
  - play Look what I found!
expect:
  Roland: {clues: 1}
---
title: Lucky! comes before Rabbit's Foot, and cannot follow it
basis: "01080"
investigators: [{name: Roland Banks, hand: Lucky!, in_play: Rabbit's Foot}]
steps:
  - {investigate: , token: -2, expect: {offered: play Lucky!, not_offered: use Rabbit's Foot}}
  - {decline: , expect: {offered: use Rabbit's Foot, not_offered: play Lucky!}}
  - use Rabbit's Foot
expect:
  test: {succeeded: false}
---
title: After an auto-fail the skill value is 0, and Lucky! could change nothing
basis: "01080"
investigators: [{name: Roland Banks, hand: [Lucky!, Perception]}]
steps:
  - {investigate: , commit: Perception, token: auto-fail}
expect:
  prompt: none
  test: {succeeded: false, value: 0}
---
title: Survival Instinct disengages from all the other enemies or from none
basis: "01081"
investigators: [{name: Skids O'Toole, hand: Survival Instinct}]
enemies:
  - {name: Ghoul Minion, engaged_with: Skids}
  - {name: Swarm of Rats, engaged_with: Skids}
  - {name: Ravenous Ghoul, engaged_with: Skids}
locations: [Hallway, Parlor]
steps:
  - {evade: Ghoul Minion, commit: Survival Instinct, token: 0}
  - {choose: Evade the enemy, expect: {options: [Yes, No]}}
  - choose: [Yes, Parlor]
expect:
  Skids: {at: Parlor, engaged_with: none}
---
title: The upgraded Lucky! also comes before the failure
basis: "01084"
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, hand: [Lucky! (2), Look what I found!]}]
steps:
  - {investigate: , token: -2, expect: {offered: play Lucky!, not_offered: play Look what I found!}}
  - {decline: , expect: {offered: play Look what I found!, not_offered: play Lucky!}}
  - decline
---
title: The upgraded Lucky! draws its card after an auto-fail, but the value stays 0
basis: "01084"
investigators: [{name: Roland Banks, hand: Lucky! (2)}]
steps:
  - {investigate: , token: auto-fail}
  - play Lucky!
expect:
  test: {succeeded: false, value: 0}
  Roland: {hand: Filler}
