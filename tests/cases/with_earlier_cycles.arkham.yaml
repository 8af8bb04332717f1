title: Zoey is never prompted by a massive enemy, since nothing engages her
basis: ["01020", "01157"]
locations: [Hallway, Parlor]
investigators: [{name: Zoey Samaras, in_play: Zoey's Cross}]
enemies: [{name: Umôrdhoth, at: Parlor}]
steps:
  - move Parlor
expect:
  prompt: none
  Zoey: {engaged_with: Umôrdhoth, resources: 5}
---
title: Olive's three tokens can be one of the Grotesque Statue's two
basis: "01071"
investigators: [{name: Agnes Baker, in_play: [Grotesque Statue (4), Olive McBride]}]
steps:
  - {test: willpower, difficulty: 2, token: [-8, -1, -2, -7]}
  - use Grotesque Statue
  - use Olive McBride
  - {choose: -8, expect: {options: [-1 and -2, -7]}}
  - choose: -1 and -2
expect:
  test: {value: 2}
---
title: A skull that Defiance ignores in part still breaks the Baseball Bat
basis: "01074"
investigators: [{name: Roland Banks, in_play: Baseball Bat, hand: Defiance}]
enemies: [{name: Flesh-Eater, engaged_with: Roland}]
table: [The Gathering]
steps:
  - {use: Baseball Bat, commit: Defiance, token: skull, choose: skull}
expect:
  test: {value: 7}
  Baseball Bat: {zone: discard}
---
title: Hypnotic Gaze stops Wolf-Man Drew's healing along with his attack
basis: "01137"
investigators: [{name: Agnes Baker, hand: Hypnotic Gaze}]
enemies: [{name: Wolf-Man Drew, engaged_with: Agnes, damage: 1}]
steps:
  - phase: enemy
  - {play: Hypnotic Gaze, token: 0}
expect:
  Wolf-Man Drew: {damage: 1}
  Agnes: {damage: 0}
---
title: Pay Day counts a free ability that fights, and not a fast card
basis: "01164"
locations: [{name: Study, clues: 1}]
investigators: [{name: Tony Morgan, in_play: Summoned Hound, hand: [Pay Day (1), Working a Hunch]}]
enemies: [{name: Flesh-Eater, exhausted: true}]
steps:
  - play Working a Hunch
  - {use: Summoned Hound, target: Flesh-Eater, token: 0}
  - play Pay Day
expect:
  Tony: {resources: 5}
---
title: Crypt Chill cannot take Baron Samedi
basis: "01167"
investigators: [{name: Roland Banks, in_play: Baron Samedi}]
steps:
  - {encounter: Crypt Chill, token: 0}
expect:
  Baron Samedi: {zone: in play}
---
title: Rite of Seeking ends no turn in an action that Quick Thinking gives in the mythos phase
basis: ["01689", "06160"]
locations: [{name: Study, clues: 2}]
investigators: [{name: Agnes Baker, in_play: Rite of Seeking, hand: Quick Thinking}]
encounter_deck: [Rotting Remains]
steps:
  - {phase: mythos, commit: Quick Thinking, token: 0}
  - {use: Rite of Seeking, token: skull}
expect:
  Agnes: {clues: 2, actions: 3}
---
title: Cheap Shot returns to the hand from the Crystallizer
basis: "06024"
investigators: [{name: Tony Morgan, in_play: Crystallizer of Dreams, hand: Cheap Shot (2)}]
enemies: [{name: Flesh-Eater, engaged_with: Tony}]
steps:
  - {play: Cheap Shot, token: 0, choose: damage}
  - use Crystallizer of Dreams
  - end turn
expect:
  Tony: {hand: Cheap Shot}
---
title: Cheap Shot cannot be found once it has been shuffled into the deck
basis: "06024"
investigators: [{name: Tony Morgan, hand: Cheap Shot (2)}]
enemies: [{name: Flesh-Eater, engaged_with: Tony}]
steps:
  - {play: Cheap Shot, token: 0, choose: damage}
  - {effect: shuffle away, card: Cheap Shot}
  - end turn
expect:
  Cheap Shot: {zone: deck}
---
title: The Painted World leaves the game before the Crystallizer can take it
basis: "06024"
investigators: [{name: Sefina Rousseau, in_play: Crystallizer of Dreams, hand: The Painted World}]
beneath: [{name: Emergency Cache, to: Sefina, owner: Sefina}]
steps:
  - play The Painted World
expect:
  prompt: none
  The Painted World: {zone: removed}
  Sefina: {resources: 8}
---
title: A retaliation is over before Live and Learn can be played
basis: ["06117", "06157"]
investigators: [{name: Wendy Adams, hand: Live and Learn}]
enemies: [{name: Ghoul Priest, engaged_with: Wendy}]
steps:
  - {fight: Ghoul Priest, token: 0}
  - decline  # Wendy's own ability.
  - expect: {offered: play Live and Learn, Wendy: {damage: 2}}
  - decline
---
title: An action that could be either of two additional actions takes the one that is chosen
basis: ["01048", "01054", Action]
investigators: [{name: Daisy Walker, in_play: [Leo De Luca, Old Book of Lore, Medical Texts]}]
steps:
  - {use: Old Book of Lore, expect: {options: [Daisy Walker, Leo De Luca]}}
  - choose: Leo De Luca
expect:
  Daisy: {actions: 3, additional_actions: 1}
---
title: Neither Rain nor Snow cancels a retaliation
basis: ["06117", "06157"]
investigators: [{name: Daisy Walker, hand: Neither Rain nor Snow}]
enemies: [{name: Ghoul Priest, engaged_with: Daisy}]
steps:
  - {fight: Ghoul Priest, commit: Neither Rain nor Snow, token: -2}
expect:
  test: {succeeded: false}
  Daisy: {damage: 0}
---
title: A secret that Forbidden Knowledge moves is not gained, so Preston's inheritance does not take it
basis: "01058"
note: The ruling's cards that forbid gaining are from campaigns that cannot be played. Preston's ability tells the same two apart.
investigators: [{name: Preston Fairmont, in_play: [Family Inheritance, Forbidden Knowledge], hand: Emergency Cache}]
steps:
  - {play: Emergency Cache, expect: {Preston: {resources: 5}}}
  - {use: Forbidden Knowledge, expect: {Preston: {resources: 6}}}
---
title: The Grotesque Statue's two tokens can be one of Olive's three
basis: "01071"
investigators: [{name: Agnes Baker, in_play: [Grotesque Statue (4), Olive McBride]}]
steps:
  - {test: willpower, difficulty: 2, token: [-8, -1, -2, -7]}
  - use Olive McBride
  - {use: Grotesque Statue, expect: {options: [-8, -1]}}
  - {choose: -1, expect: {options: [-1, -2, -7]}}
  - choose: -7  # The one to ignore.
expect:
  test: {value: 2}
---
title: Deny Existence ignores damage that a location deals straight to an ally
basis: "01684"
locations: [Nameless Ruins]
investigators: [{name: Agnes Baker, in_play: Guard Dog, hand: Deny Existence}]
steps:
  - end turn
  - play Deny Existence
expect:
  Guard Dog: {damage: 0}
---
title: Frozen in Fear makes the upgraded Shortcut's move cost an action
basis: "01164"
locations: [Hallway, Parlor]
investigators: [{name: Roland Banks, in_play: Frozen in Fear, hand: Shortcut (2)}]
steps:
  - play Shortcut
  - use Shortcut
expect:
  Roland: {at: Parlor, actions: 2}
---
title: Knowledge is Power does not waive the secret that Old Book of Lore asks after its search
basis: ["01686", "06279", Ignoring all costs]
note: The ruling says that it does. The Rules Reference came later, and says that it does not.
investigators: [{name: Daisy Walker, in_play: Old Book of Lore (3), hand: Knowledge is Power, deck: [Flashlight]}]
steps:
  - {play: Knowledge is Power, choose: [Flashlight, Yes]}
expect:
  Old Book of Lore: {uses: 1, exhausted: false}
  Flashlight: {zone: play area}
---
title: Cryptic Writings that the Scroll of Prophecies discards cannot be played
basis: "06116"
investigators: [{name: Mandy Thompson, in_play: Scroll of Prophecies, deck: [Cryptic Writings]}]
steps:
  - {use: Scroll of Prophecies, choose: Cryptic Writings}
expect:
  prompt: none
  Mandy: {resources: 5, discard: Cryptic Writings}
---
title: Delay the Inevitable cancels damage that is dealt straight to an asset
basis: "01684"
investigators: [{name: Roland Banks, in_play: Guard Dog, hand: Delay the Inevitable}]
steps:
  - play Delay the Inevitable
  - {effect: damage, card: Guard Dog}
  - use Delay the Inevitable
expect:
  Guard Dog: {damage: 0}
---
title: Double, Double can repeat an event that stays in play, once it is attached
basis: "01012"
investigators: [{name: Roland Banks, in_play: "Double, Double", hand: Barricade}]
steps:
  - play: Barricade
    expect:
      offered: "use Double, Double"
      Barricade: {attached_to: Practice Room}
  - decline
---
title: I've had worse... cancels damage that is dealt straight to an asset
basis: "01684"
investigators: [{name: Roland Banks, in_play: Guard Dog, hand: I've had worse… (4)}]
steps:
  - {effect: damage, card: Guard Dog}
  - play I've had worse…
expect:
  Guard Dog: {damage: 0}
  Roland: {resources: 6}
---
title: Solemn Vow cannot move damage to Relentless
basis: "06020"
investigators: [{name: Tommy Muldoon, damage: 1, in_play: Solemn Vow}, {name: Roland Banks, in_play: Relentless}]
set: {Solemn Vow: {owner: Roland}}
steps:
  - use Solemn Vow
expect:
  Roland: {damage: 1}
  Relentless: {damage: 0}
---
title: On the Hunt does not avoid a card that First Watch has dealt
basis: "06110"
investigators: [{name: Tommy Muldoon, hand: [First Watch, On the Hunt]}]
encounter_deck: [Ancient Evils, Ghoul Minion]
steps:
  - phase: mythos
  - {play: First Watch, expect: {Ancient Evils: {zone: dealt}}}
  - play On the Hunt
expect:
  Ghoul Minion: {engaged_with: Tommy}
  agenda: {doom: 2}
