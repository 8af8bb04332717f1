title: Luke can play Practice Makes Perfect into an investigation that he makes from the Dream-Gate
basis: ["06004", "06015a"]
locations: [{name: Study, clues: 3}]
investigators:
  - name: Luke Robinson
    in_play: Gate Box
    bonded: ["06015a"]
    hand: [Read the Signs, Practice Makes Perfect]
    deck: [Deduction]
steps:
  - use Gate Box
  - {play_elsewhere: Read the Signs, token: 0, pause: true}
  - play Practice Makes Perfect
expect:
  Luke: {clues: 3, at: Dream-Gate}
---
title: An enemy that Luke draws as if elsewhere stays there
basis: "06004"
locations: [{name: Study, clues: 2}]
investigators: [{name: Luke Robinson, in_play: Gate Box, bonded: ["06015a"], hand: Drawn to the Flame}]
encounter_deck: [Ghoul Minion]
steps:
  - use Gate Box
  - play elsewhere Drawn to the Flame
expect:
  Luke: {clues: 2, at: Dream-Gate}
  Ghoul Minion: {at: Study, engaged_with: none}
---
title: An enemy that Luke only seems to be engaged with never engages him
basis: "06004"
locations: [Hallway, {name: Parlor, clues: 2}]
investigators: [{name: Luke Robinson, hand: Working a Hunch}]
enemies: [{name: Young Deep One, at: Parlor}]
steps:
  - play elsewhere Working a Hunch
expect:
  Luke: {clues: 1, horror: 0}
  Young Deep One: {engaged_with: none}
---
title: Those who are where Luke seems to be can help him, and those beside him cannot
basis: "06004"
locations: [Hallway, {name: Parlor, clues: 2}]
investigators:
  - {name: Luke Robinson, hand: Read the Signs}
  - {name: Roland Banks, hand: Unexpected Courage}
  - {name: Daisy Walker, at: Parlor, hand: Perception}
steps:
  # Roland would be asked first.
  - {play_elsewhere: Read the Signs, token: 0, pause: true, expect: {asked: Daisy}}
  - {commit: Perception, expect: {test: {value: 9}}}
  - choose: clue
---
title: A massive enemy beside Luke makes no attack of opportunity when he plays as if elsewhere
basis: "06004"
locations: [Hallway, Parlor]
investigators: [{name: Luke Robinson, hand: Emergency Cache}]
enemies: [Umôrdhoth]
steps:
  - play elsewhere Emergency Cache
expect:
  Luke: {damage: 0, resources: 8}
---
title: An enemy that Luke draws in his Pointless Reality has nowhere to spawn
basis: ["06004", "06014", "06015a"]
investigators: [{name: Luke Robinson, bonded: ["06015a"], deck: [Detached from Reality]}]
encounter_deck: [Ghoul Minion]
steps:
  - {phase: upkeep, expect: {Luke: {at: Dream-Gate}}}
  - phase: mythos
expect:
  Ghoul Minion: {zone: encounter discard}
---
title: Luke wakes in a revealed location although he cannot move
basis: ["06004", "06015a"]
note: Sickening Webs stands in for the ruling's Entombed, which is from a campaign that cannot be played.
locations: [Study]
investigators: [{name: Luke Robinson, in_play: Gate Box, bonded: ["06015a"]}]
steps:
  - use Gate Box
  - {encounter: Sickening Webs, expect: {not_offered: move Study}}
  - end investigation phase
expect:
  Luke: {at: Study}
  Dream-Gate: {zone: out of play}
---
title: Luke is defeated if the Dream-Gate closes and no location is revealed
basis: "06004"
locations: [Study, {name: Hallway, revealed: false}]
investigators: [{name: Luke Robinson, in_play: Gate Box, bonded: ["06015a"]}]
steps:
  - use Gate Box
  - {effect: remove from game, card: Study}
  - end investigation phase
expect:
  Luke: {fate: defeated}
---
title: An enemy stays behind, ready, when Luke walks into the Dream-Gate
basis: "06015a"
locations: [Study]
investigators: [{name: Luke Robinson, in_play: Gate Box, bonded: ["06015a"]}]
enemies: [Swarm of Rats]
steps:
  - use Gate Box
  - {move: Study, expect: {Swarm of Rats: {engaged_with: Luke}}}
  - move Dream-Gate
expect:
  Swarm of Rats: {at: Study, engaged_with: none, exhausted: false}
---
title: A hunter takes no notice of Luke in the Dream-Gate
basis: ["06004", "06014", "06015a"]
locations: [Attic, Hallway, Cellar]
investigators: [{name: Luke Robinson, in_play: Gate Box, bonded: ["06015a"]}, {name: Roland Banks, at: Cellar}]
enemies: [{name: Swarm of Rats, at: Attic}]
steps:
  - use Gate Box
  - phase: enemy
expect:
  Swarm of Rats: {at: Hallway}
---
title: Detached from Reality opens the gate, but does not move a Luke who cannot move
basis: ["06004", "06014"]
note: Sickening Webs stands in for the ruling's No Turning Back.
locations: [Study]
investigators: [{name: Luke Robinson, bonded: ["06015a"]}]
attachments: [{name: Sickening Webs, to: Study}]
steps:
  - draw card Detached from Reality
expect:
  Luke: {at: Study}
  Dream-Gate: {zone: in play, shroud: 6}
---
title: Luke can play Crack the Case for the last clue of a location where he only seems to be
basis: ["06004", "06015a"]
locations: [{name: Cellar, clues: 2}]
investigators: [{name: Luke Robinson, in_play: Gate Box, bonded: ["06015a"], hand: [Read the Signs, Crack the Case]}]
steps:
  - use Gate Box
  - {play_elsewhere: Read the Signs, token: 0}
  - play Crack the Case
expect:
  Luke: {resources: 7, clues: 2}
