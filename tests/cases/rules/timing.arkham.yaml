title: Nested sequences resolve last in, first out, from the Guard Dog to Agnes and back
basis: Nested Sequences
investigators:
  - {name: Roland Banks, in_play: Guard Dog, hand: .45 Automatic}
  - Agnes Baker
enemies:
  - {name: Goat Spawn, engaged_with: Roland, damage: 2}
  - {name: Ghoul Minion, engaged_with: Agnes}
steps:
  - {play: .45 Automatic, choose: Guard Dog}
  - {use: Guard Dog, choose: Roland}
  - expect:
      asked: Agnes
      Agnes: {horror: 1}
      Goat Spawn: {zone: in play, damage: 3}
      Guard Dog: {damage: 0}
      .45 Automatic: {zone: hand}
  - {use: Agnes, target: Ghoul Minion}
expect:
  Ghoul Minion: {damage: 1}
  Goat Spawn: {zone: encounter discard}
  Guard Dog: {damage: 1}
  .45 Automatic: {zone: play area}
  log: [Ghoul Minion takes, Guard Dog takes]
---
title: Roland's reaction leaves Evidence! its chance at the same kill
basis: Reaction Opportunities
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, hand: Evidence!}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {fight: Swarm of Rats, token: 0}
  - use Roland
  - play Evidence!
expect:
  Roland: {clues: 2}
---
title: A reaction answers an event only once
basis: [Triggered Abilities, Triggering Condition]
investigators: [{name: Roland Banks, in_play: Empty Vessel}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {fight: Swarm of Rats, token: 0}
  - use Empty Vessel
expect:
  prompt: none
  Empty Vessel: {uses: 1}
---
title: A when ability resolves before the drawn card's revelation
basis: When
investigators: [{name: Roland Banks, hand: Ward of Protection}]
steps:
  - {encounter: Ancient Evils, expect: {agenda: {doom: 0}}}
  - play Ward of Protection
expect:
  agenda: {doom: 0}
  Ancient Evils: {zone: encounter discard}
---
title: An after ability waits until the drawn enemy has spawned
basis: After
investigators: [{name: Tony Morgan, in_play: Bounty Contracts}]
steps:
  - encounter: Ghoul Minion
    expect:
      offered: use Bounty Contracts
      Ghoul Minion: {zone: in play, engaged_with: Tony}
  - decline
---
title: What follows "then" resolves before anything answers the first part
basis: Then
investigators:
  - {name: Mandy Thompson, in_play: [Scroll of Prophecies, Dream-Enhancing Serum], hand: Knife, deck: [Knife, Guts, Dodge]}
steps:
  - {use: Scroll of Prophecies, expect: {prompt: choice}}
  - {choose: Guts, expect: {offered: use Dream-Enhancing Serum}}
  - decline
---
title: Every part of an effect resolves before anything answers one of them
basis: Effects
investigators: [{name: Tony Morgan, hand: [Knife, Easy Mark], in_play: Dream-Enhancing Serum, deck: [Knife]}]
steps:
  - play: Easy Mark
    expect:
      offered: use Dream-Enhancing Serum
      Tony: {resources: 7, hand: [Knife, Knife]}
  - decline
---
title: An effect that lasts until the end of the phase is over before the phase's end is answered
basis: Lasting Effects
investigators: [{name: Agnes Baker, hand: Mind Wipe (1)}]
enemies: [{name: Wizard of the Order, exhausted: true}]
steps:
  - phase: mythos
  - play Mind Wipe
expect:
  Wizard of the Order: {doom: 1}
---
title: An effect for this skill test ends with it
basis: Lasting Effects
investigators: [{name: Roland Banks, resources: 1, in_play: Physical Training}]
steps:
  - {test: combat, difficulty: 1, token: 0, pause: true}
  - {use: Physical Training, expect: {test: {value: 5}}}
  - {test: combat, difficulty: 1, token: 0, expect: {test: {value: 4}}}
---
title: Lucky! is added to the whole sum, and not to a value that was floored at 0
basis: Modifiers
investigators: [{name: Skids O'Toole, hand: Lucky! (2)}]
steps:
  - {test: agility, difficulty: 2, token: -8}
  - play Lucky!
expect:
  test: {succeeded: false, value: 0}
---
title: A reaction to a success comes in step 6, before the clue is discovered
basis: Skill Test Results and Advanced Timing
locations: [{name: Study, clues: 1}]
investigators: [{name: Daisy Walker, in_play: Dr. Milan Christopher}]
steps:
  - {investigate: , token: 0, expect: {offered: use Dr. Milan Christopher, Daisy: {clues: 0}}}
  - use Dr. Milan Christopher
expect:
  Daisy: {clues: 1}
---
title: Daisy's first Tome ability takes her additional action
basis: Action
investigators: [{name: Daisy Walker, in_play: Old Book of Lore}]
steps: [use Old Book of Lore, gain resource, gain resource, gain resource]
expect:
  Daisy: {resources: 8, actions: 0, additional_actions: 0}
---
title: An action that Ursula is told to take provokes an attack of opportunity
basis: “Take an action” vs “Perform/resolve an action”
locations: [Hallway, Parlor]
investigators: [Ursula Downs]
enemies: [{name: Swarm of Rats, at: Parlor}]
steps:
  - move Parlor
  - {use: Ursula, token: 0}
expect:
  Ursula: {damage: 1, actions: 2}
---
title: The additional cost of Duke's investigation is paid where he arrives
basis: Additional Costs
note: The Library stands in for the example's Orne Library, which is from a campaign that cannot be played.
locations: [Library, Upstairs Hallway]
investigators: [{name: Ashcan Pete, at: Upstairs Hallway, in_play: Duke}]
steps:
  - {use: Duke, target: Library, token: 0, expect: {Ashcan Pete: {at: Library}, game: {tests: 0}}}
  - choose: action
expect:
  Ashcan Pete: {actions: 1}
---
title: Both tokens that Olive resolves are sealed on Premonition, and both count in the next test
basis: Resolving Multiple Revealed Chaos Tokens
investigators: [{name: Agnes Baker, in_play: Olive McBride, hand: Premonition}]
steps:
  - {play: Premonition, token: [-1, -2, -8]}
  - {use: Olive McBride, choose: -8}  # The one to ignore.
  - expect: {Premonition: {sealed: [-1, -2]}}
  - {test: willpower, difficulty: 2}
expect:
  test: {value: 2}
---
title: Horror for each point failed by is taken all at once
basis: “For each” or “for every”
investigators: [{name: Roland Banks, in_play: Psychosis}]
steps:
  - {encounter: Rotting Remains, token: -3}
expect:
  Roland: {horror: 3, damage: 1}
---
title: A choice for each point failed by makes each a separate effect
basis: “For each” or “for every”
investigators: [{name: Roland Banks, in_play: Psychosis}]
steps:
  - {encounter: Umôrdhoth's Wrath, token: 0}
expect:
  # Twice 1 damage and 1 horror, and Psychosis answers each time.
  Roland: {horror: 2, damage: 4}
---
title: Excess damage passes from one swarm card to the next
basis: Swarming X
investigators: [{name: Tony Morgan, in_play: .41 Derringer}]
enemies: [{name: Stealthy Zoog, engaged_with: Tony, swarm: 2}]
steps:
  - {use: .41 Derringer, target: Stealthy Zoog (swarm card), token: 0}
  - choose: Stealthy Zoog (swarm card)
expect:
  Stealthy Zoog: {zone: in play, swarm: 0}
---
title: Evading a swarm card exhausts and disengages the whole pack
basis: Swarming X
investigators: [Skids O'Toole]
enemies: [{name: Stealthy Zoog, engaged_with: Skids, swarm: 2}]
steps:
  - {evade: Stealthy Zoog (swarm card 2), token: 0}
expect:
  Stealthy Zoog: {exhausted: true, engaged_with: none}
  Stealthy Zoog (swarm card): {exhausted: true}
---
title: Dreams of R'lyeh weakens its holder, and tests whoever tries to lift it
basis: You/Your
investigators: [Agnes Baker, {name: Roland Banks, in_play: Dreams of R'lyeh}]
steps:
  - expect: {Roland: {willpower: 2, sanity: 4}, Agnes: {willpower: 5}}
  - {use: Dreams of R'lyeh, token: 0}
expect:
  test: {value: 5}
  Roland: {threat_area: none}
---
title: A test that begins inside an investigation waits until that action is over
basis: Nested Skill Tests
locations: [{name: Study, clues: 1}]
investigators: [{name: Ursula Downs, hand: [Expose Weakness (1), Perception]}]
enemies: [{name: Ghoul Minion, exhausted: true}]
steps:
  - {investigate: , token: [0, -1], pause: true}
  - {play: Expose Weakness, expect: {game: {tests: 0}}}
  - decline
  - expect:
      prompt: commit
      game: {tests: 1}
      Ursula: {clues: 1}
  - resume
expect:
  game: {tests: 2}
  test: {value: 3, difficulty: 2}
---
title: Luke's event is played as if elsewhere from its cost to its end, attack of opportunity included
basis: [As if…, "06004"]
locations: [Hallway, {name: Parlor, clues: 1}]
investigators: [{name: Luke Robinson, hand: Preposterous Sketches}]
enemies: [{name: Swarm of Rats, at: Parlor}]
steps:
  - expect: {not_offered: play Preposterous Sketches}
  - play elsewhere Preposterous Sketches
expect:
  Luke: {damage: 1, hand: 3, at: Hallway}
  Swarm of Rats: {at: Parlor, engaged_with: none}
---
title: The Survival Knife answers damage that an asset bears
basis: Interpreting "You" When Taking or Being Dealt Damage
investigators: [{name: Roland Banks, in_play: [Survival Knife, Leather Coat]}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {phase: enemy, choose: Leather Coat}
  - {use: Survival Knife, token: 0}
expect:
  Swarm of Rats: {zone: encounter discard}
