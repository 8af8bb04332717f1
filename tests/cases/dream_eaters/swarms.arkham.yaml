title: "Swarm of Spiders: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06102", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Swarm of Spiders, engaged_with: Patrice, swarm: 2}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Swarm of Spiders, expect: {Swarm of Spiders: {keywords: [], swarm: 2}}}
  - {use: Stray Cat, target: Swarm of Spiders}
  - play Close Call
expect:
  Swarm of Spiders: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Furtive Zoog: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06106", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Furtive Zoog, engaged_with: Patrice, swarm: 1}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Furtive Zoog, expect: {Furtive Zoog: {keywords: [], swarm: 1}}}
  - {use: Stray Cat, target: Furtive Zoog}
  - play Close Call
expect:
  Furtive Zoog: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Stealthy Zoog: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06107", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Stealthy Zoog, engaged_with: Patrice, swarm: 1}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Stealthy Zoog, expect: {Stealthy Zoog: {keywords: [], swarm: 1}}}
  - {use: Stray Cat, target: Stealthy Zoog}
  - play Close Call
expect:
  Stealthy Zoog: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Inconspicuous Zoog: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06108", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Inconspicuous Zoog, engaged_with: Patrice, swarm: 2}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Inconspicuous Zoog, expect: {Inconspicuous Zoog: {keywords: [], swarm: 2}}}
  - {use: Stray Cat, target: Inconspicuous Zoog}
  - play Close Call
expect:
  Inconspicuous Zoog: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Pack of Vooniths: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06151", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Pack of Vooniths, engaged_with: Patrice, swarm: 1}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Pack of Vooniths, expect: {Pack of Vooniths: {keywords: [], swarm: 1}}}
  - {use: Stray Cat, target: Pack of Vooniths}
  - play Close Call
expect:
  Pack of Vooniths: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Nightriders: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06152", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Nightriders, engaged_with: Patrice, swarm: 1}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Nightriders, expect: {Nightriders: {keywords: [], swarm: 1}}}
  - {use: Stray Cat, target: Nightriders}
  - play Close Call
expect:
  Nightriders: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Cats from Saturn: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06228", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Cats from Saturn, engaged_with: Patrice, swarm: 2}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Cats from Saturn, expect: {Cats from Saturn: {keywords: [], swarm: 2}}}
  - {use: Stray Cat, target: Cats from Saturn}
  - play Close Call
expect:
  Cats from Saturn: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Pitch Spider: the swarm outlasts Mind Wipe, and leaves with its host on a Close Call"
basis: ["06273", "01068"]
investigators: [{name: Patrice Hathaway, hand: [Mind Wipe (1), Close Call], in_play: Stray Cat}]
enemies: [{name: Pitch Spider, engaged_with: Patrice, swarm: 2}]
steps:
  - {phase: enemy, pause: true}
  - {play: Mind Wipe, target: Pitch Spider, expect: {Pitch Spider: {keywords: [], swarm: 2}}}
  - {use: Stray Cat, target: Pitch Spider}
  - play Close Call
expect:
  Pitch Spider: {zone: encounter deck}
  Patrice: {deck: 20}
---
title: "Cats of Ulthar: the host can be discarded, and its swarm goes back under the deck"
basis: "06145"
investigators: [{name: Patrice Hathaway, deck: [Knife]}]
enemies: [{name: Cats of Ulthar, swarm: 1}]
steps:
  - {effect: discard, card: Cats of Ulthar}
expect:
  Cats of Ulthar: {zone: encounter discard}
  Patrice: {deck_bottom: Knife}
---
title: "Horde of Night: the host can be discarded, and its swarm goes back under the deck"
basis: "06147"
investigators: [{name: Patrice Hathaway, deck: [Knife]}]
enemies: [{name: Horde of Night, swarm: 1}]
steps:
  - {effect: discard, card: Horde of Night}
expect:
  Horde of Night: {zone: encounter discard}
  Patrice: {deck_bottom: Knife}
---
title: "Beings of Ib: the host can be discarded, and its swarm goes back under the deck"
basis: "06148"
investigators: [{name: Patrice Hathaway, deck: [Knife]}]
enemies: [{name: Beings of Ib, swarm: 1}]
steps:
  - {effect: discard, card: Beings of Ib}
expect:
  Beings of Ib: {zone: encounter discard}
  Patrice: {deck_bottom: Knife}
