title: Daring's keywords last for the test, and its draw follows it
basis: "06111"
investigators: [{name: Tommy Muldoon, hand: Daring}]
enemies: [{name: Ghoul Minion, engaged_with: Tommy}]
steps:
  - {fight: Ghoul Minion, commit: Daring, token: auto-fail}
expect:
  Tommy: {damage: 1, hand: Filler}
  Ghoul Minion: {keywords: []}
---
title: Read the Signs does not get past a Locked Door
basis: "06117"
locations: [{name: Study, clues: 2}]
investigators: [{name: Agnes Baker, hand: Read the Signs}]
steps:
  - expect: {offered: play Read the Signs}
  - encounter Locked Door
  - expect: {not_offered: play Read the Signs}
---
title: Read the Signs cannot ignore a forced ability of a card that is attached to the location
basis: "06117"
locations: [{name: Study, clues: 2}]
investigators: [{name: Agnes Baker, hand: Read the Signs}]
attachments: [{name: Obscuring Fog, to: Study}]
steps:
  - {play: Read the Signs, token: 0}
expect:
  prompt: none
  Obscuring Fog: {zone: encounter discard}
---
title: Fool me once... can take a treachery that discards itself
basis: "06156"
investigators: [{name: Tommy Muldoon, hand: Fool me once..., in_play: Frozen in Fear}]
steps:
  - {end_turn: , token: 0}
  - play Fool me once...
expect:
  Fool me once...: {beneath: Frozen in Fear}
---
title: A weakness under Fool me once... has no effect
basis: "06156"
investigators: [{name: Tommy Muldoon, hand: Fool me once..., in_play: Haunted}]
steps:
  - use Haunted
  - play Fool me once...
expect:
  Fool me once...: {beneath: Haunted}
  Tommy: {combat: 4}
---
title: Only the investigator who discards a treachery can play Fool me once...
basis: "06156"
investigators:
  - {name: Roland Banks, hand: Fool me once...}
  - {name: Tommy Muldoon, hand: Fool me once..., in_play: Haunted}
steps:
  - {use: Haunted, expect: {asked: Roland}}
  - decline
expect:
  prompt: none
  Tommy: {discard: Haunted}
---
title: Self-Sacrifice takes on a retaliation
basis: "06157"
investigators: [Daisy Walker, {name: Tommy Muldoon, hand: Self-Sacrifice}]
enemies: [{name: Ghoul Priest, engaged_with: Daisy}]
steps:
  - {fight: Ghoul Priest, helpers: {Tommy: Self-Sacrifice}, token: 0, choose: Daisy}
expect:
  Daisy: {damage: 0, hand: 2}
  Tommy: {damage: 2, horror: 2}
---
title: The Serum answers a second copy that is drawn, and not a Hidden one that is added to the hand
basis: "06159"
investigators: [{name: Mandy Thompson, in_play: Dream-Enhancing Serum, hand: [Whispering Chaos (North), Knife]}]
steps:
  - {encounter: Whispering Chaos (South), expect: {prompt: none, Mandy: {hand: 3}}}
  - draw card Knife
  - use Dream-Enhancing Serum
expect:
  Mandy: {hand: 5}
---
title: Nothing more can be used in a turn that Let God sort them out... has ended
basis: ["06160", "01689"]
investigators: [{name: Tony Morgan, hand: [Dynamite Blast, Let God sort them out...], in_play: Beat Cop, actions: 4}]
locations: [Hallway, Parlor]
enemies:
  - {name: Ravenous Ghoul, at: Parlor}
  - {name: Young Deep One, at: Parlor}
  - {name: Ghoul Minion, exhausted: true}
steps:
  - {play: Dynamite Blast, target: Parlor, expect: {offered: use Beat Cop}}
  - play Let God sort them out...
  - {end_turn: , pause: true, expect: {prompt: none}}
  - {end_investigation_phase: , pause: true, expect: {prompt: none}}
expect:
  Tony: {actions: 0}
---
title: The .35 Winchester spends ammo to fight
basis: "06195"
investigators: [{name: Tommy Muldoon, in_play: [{name: .35 Winchester, uses: 1}]}]
enemies: [{name: Ghoul Priest, engaged_with: Tommy}]
steps:
  - {use: .35 Winchester, token: 0}
expect:
  .35 Winchester: {uses: 0}
  not_offered: use .35 Winchester
---
title: Practice Makes Perfect adds a second card to another investigator's test
basis: "06197"
investigators:
  - Roland Banks
  - {name: Mandy Thompson, hand: [Unexpected Courage, Practice Makes Perfect], deck: [Overpower]}
steps:
  - {test: combat, difficulty: 8, token: 0, pause: true}
  - commit Unexpected Courage
  - play Practice Makes Perfect
  - decline
expect:
  test: {value: 8}
---
title: Three Aces succeed without a token
basis: "06199"
investigators: [{name: Tony Morgan, hand: [Three Aces, Three Aces, Three Aces]}]
steps:
  - {test: willpower, difficulty: 9, commit: [Three Aces, Three Aces, Three Aces]}
expect:
  test: {succeeded: true, value: 5, difficulty: 0}
  Tony: {resources: 8, hand: 3}
---
title: Two uses of a Flashlight let Haste give an activation or an investigation, and only one
basis: "06239"
investigators: [{name: Tony Morgan, in_play: [Haste, Flashlight, First Aid], damage: 1}]
steps:
  - {use: Flashlight, token: 0}
  - {use: Flashlight, token: 0}
  - use: Haste
    expect: {offered: [investigate, use First Aid], not_offered: gain resource}
  - {investigate: , token: 0}
expect:
  prompt: none
  Tony: {actions: 1}
---
title: An event with a designator counts for Haste as that action too
basis: "06239"
investigators: [{name: Tony Morgan, in_play: Haste, hand: Backstab}]
enemies: [{name: Relentless Dark Young, engaged_with: Tony}]
steps:
  - {fight: Relentless Dark Young, token: 0}
  - {play: Backstab, token: 0}
  - {use: Haste, token: 0}  # Another fight, with only one way to make it.
expect:
  Relentless Dark Young: {damage: 2}
  Tony: {actions: 1}
---
title: Daredevil brings a second card to another investigator's test
basis: "06240"
investigators: [Roland Banks, {name: Tony Morgan, hand: Daredevil (2), deck: [Knife, Three Aces]}]
steps:
  - {test: combat, difficulty: 6, helpers: {Tony: Daredevil}, token: 0}
expect:
  test: {value: 6}
  Tony: {discard: [Daredevil, Three Aces]}
---
title: Expeditious Retreat evades the second enemy without a test
basis: "06246"
investigators: [{name: Patrice Hathaway, hand: Expeditious Retreat}]
enemies: [{name: Ghoul Minion, engaged_with: Patrice}, {name: Ghoul Priest, engaged_with: Patrice}]
steps:
  - {evade: Ghoul Minion, commit: Expeditious Retreat, token: 0, choose: [Evade the enemy, Ghoul Priest]}
expect:
  Ghoul Priest: {exhausted: true}
  game: {tests: 1}
---
title: A Surprising Find that turns up during a test goes into that test
basis: "06278"
investigators: [{name: Daisy Walker, hand: Practice Makes Perfect, deck: [Surprising Find]}]
steps:
  - {test: combat, difficulty: 3, token: 0, pause: true}
  - play Practice Makes Perfect
  - use Surprising Find
expect:
  test: {value: 3}
  Surprising Find: {zone: discard}
---
title: The Eye of Truth helps against every Restless Journey, whatever its subtitle
basis: ["06319", "06320", "06321", "06325"]
investigators:
  - name: Luke Robinson
    hand: [The Eye of Truth, Restless Journey (Fallacy), Restless Journey (Hardship), Restless Journey (Lies)]
steps:
  - {use: Restless Journey (Fallacy), commit: The Eye of Truth, token: 0}
  - {use: Restless Journey (Hardship), token: 0, expect: {test: {value: 6}}}
  - {use: Restless Journey (Lies), token: 0, expect: {test: {value: 7}}}
---
title: Each Law of 'Ygiroth is a copy of the others
basis: ["06087", "06088", "06089"]
investigators: [{name: Tommy Muldoon, in_play: Fool me once...}]
beneath: [{name: Law of 'Ygiroth (Chaos), to: Fool me once...}]
steps:
  - encounter Law of 'Ygiroth (Discord)
  - use Fool me once...
  - place:
      give: {Tommy: {in_play: Fool me once...}}
      beneath: [{name: Law of 'Ygiroth (Discord), to: Fool me once...}]
  - encounter Law of 'Ygiroth (Pandemonium)
  - use Fool me once...
expect:
  Tommy: {hand: none}
---
title: The four Whispering Chaos are copies, so the Serum counts them as one card in hand
basis: ["06314", "06315", "06316", "06317"]
investigators:
  - name: Mandy Thompson
    in_play: Dream-Enhancing Serum
    hand:
      - Whispering Chaos (North)
      - Whispering Chaos (South)
      - Whispering Chaos (East)
      - Whispering Chaos (West)
      - Knife
      - Guts
      - Dodge
      - Machete
      - Flashlight
      - Perception
steps:
  - phase: upkeep
expect:
  prompt: none
  Mandy: {hand: 11}
---
title: The Serum does not answer a second Nyarlathotep either
basis: "06159"
investigators: [{name: Mandy Thompson, in_play: Dream-Enhancing Serum, hand: ["06306"]}]
steps:
  - encounter: "06307"
expect:
  prompt: none
  Mandy: {hand: 2}
