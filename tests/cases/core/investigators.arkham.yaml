title: Roland finds a clue when his dog makes the kill
basis: "01001"
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, in_play: Guard Dog}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {phase: enemy, choose: Guard Dog}
  - use Guard Dog
  - use Roland
expect:
  Roland: {clues: 1}
  Study: {clues: 1}
---
title: With no clue at his location, neither Roland nor Evidence! can answer a kill
basis: ["01001", "01022"]
investigators: [{name: Roland Banks, hand: Evidence!}]
enemies: [{name: Swarm of Rats, engaged_with: Roland}]
steps:
  - {fight: Swarm of Rats, token: 0}
expect:
  prompt: none
  Swarm of Rats: {zone: encounter discard}
  Roland: {clues: 0, hand: Evidence!}
---
title: Daisy loses her ordinary actions before her Tome action
basis: ["01002", Action]
investigators: [{name: Daisy Walker, in_play: Old Book of Lore}]
steps:
  - {effect: lose actions, amount: 2}
  - expect: {Daisy: {actions: 1, additional_actions: 1}}
  - gain resource
expect:
  offered: use Old Book of Lore
  not_offered: gain resource
---
title: Daisy loses her Tome action once she has no other
basis: ["01002", Action]
investigators: [{name: Daisy Walker, in_play: Old Book of Lore}]
steps:
  - {effect: lose actions, amount: 4}
expect:
  not_offered: use Old Book of Lore
---
title: Horror that an asset bears does not let Agnes strike
basis: "01004"
investigators: [{name: Agnes Baker, in_play: Holy Rosary}]
enemies: [{name: Ghoul Minion, engaged_with: Agnes}]
steps:
  - {take: {horror: 1}, choose: Holy Rosary, expect: {prompt: none}}
  - {take: {horror: 1}, choose: Agnes, expect: {offered: use Agnes}}
  - use Agnes
expect:
  Ghoul Minion: {damage: 1}
---
title: A skull that Wendy cancels does not break her bat
basis: ["01005", "01074"]
investigators: [{name: Wendy Adams, in_play: Baseball Bat, hand: Emergency Cache}]
enemies: [{name: Ghoul Minion, engaged_with: Wendy}]
steps:
  - {use: Baseball Bat, token: [skull, 0]}
  - use Wendy
expect:
  Baseball Bat: {zone: play area}
  Ghoul Minion: {zone: encounter discard}
---
title: Wendy's elder sign makes the difficulty 0 while she has her amulet
basis: "01005"
investigators: [{name: Wendy Adams, in_play: Wendy's Amulet}]
steps:
  - {test: combat, difficulty: 7, token: elder sign}
expect:
  test: {succeeded: true, value: 1, difficulty: 0}
---
title: The .38 Special counts clues on the location, and not those that Roland holds
basis: "01006"
locations: [Study]
investigators: [{name: Roland Banks, clues: 2, in_play: Roland's .38 Special}]
enemies: [{name: Ghoul Priest, engaged_with: Roland}]
steps:
  - {use: Roland's .38 Special, token: 0, expect: {test: {value: 5}}}
  - place: {set: {Study: {clues: 1}}}
  - {use: Roland's .38 Special, token: 0, expect: {test: {value: 7}}}
---
title: Another investigator at Roland's location can work on Cover Up
basis: "01007"
locations: [{name: Study, clues: 1}]
investigators: [Daisy Walker, {name: Roland Banks, in_play: [{name: Cover Up, clues: 3}]}]
steps:
  - {investigate: , token: 0}
  - {use: Cover Up, by: Daisy}
expect:
  Cover Up: {clues: 2}
  Daisy: {clues: 0}
---
title: Cover Up can be ignored
basis: "01007"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, in_play: [{name: Cover Up, clues: 3}]}]
steps:
  - {investigate: , token: 0}
  - decline
expect:
  Cover Up: {clues: 3}
  Roland: {clues: 1}
---
title: One clue serves to empty Cover Up, which stays in play, and can then be discovered
basis: "01007"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, actions: 4, in_play: [{name: Cover Up, clues: 3}]}]
steps:
  - {investigate: , token: 0, choose: Cover Up}
  - {investigate: , token: 0, choose: Cover Up}
  - {investigate: , token: 0, choose: Cover Up}
  - expect:
      Cover Up: {clues: 0, zone: threat area}
      Study: {clues: 1}
  - {investigate: , token: 0}
expect:
  Roland: {clues: 1}
---
title: Cover Up answers a discovery that a card makes, but only where there is a clue
basis: "01007"
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, hand: Working a Hunch, in_play: [{name: Cover Up, clues: 3}]}]
steps:
  - play Working a Hunch
  - {use: Cover Up, expect: {Cover Up: {clues: 2}}}
  - place: {set: {Study: {clues: 0}}}
  - {investigate: , token: 0}
expect:
  prompt: none
  Cover Up: {clues: 2}
---
title: Resigning with clues on Cover Up costs Roland a mental trauma at once
basis: "01007"
investigators: [{name: Roland Banks, in_play: [{name: Cover Up, clues: 1}]}, Daisy Walker]
steps:
  - effect: resign
expect:
  Roland: {fate: resigned, mental_trauma: 1}
  game: {resolution: none}
---
title: Deduction takes only as many clues off Cover Up as the location has
basis: ["01007", "01039"]
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, hand: Deduction, in_play: [{name: Cover Up, clues: 3}]}]
steps:
  - {investigate: , commit: Deduction, token: 0}
  - use Cover Up
expect:
  Cover Up: {clues: 2}
---
title: The Necronomicon is revealed even when a librarian fetches it
basis: "01009"
investigators: [{name: Daisy Walker, hand: Research Librarian, deck: ["01009"]}]
steps:
  - play Research Librarian
  - use Research Librarian
expect:
  The Necronomicon: {zone: threat area, horror: 3}
---
title: Horror moved from The Necronomicon is not taken, and cannot be reassigned
basis: "01009"
investigators: [{name: Daisy Walker, in_play: [{name: "01009", horror: 3}, Holy Rosary, Psychosis]}]
steps:
  - use The Necronomicon
expect:
  Daisy: {horror: 1, damage: 0}
  Holy Rosary: {horror: 0}
---
title: A friend at Skids's location can pay toward his debts
basis: "01011"
investigators: [Roland Banks, {name: Skids O'Toole, in_play: Hospital Debts}]
steps:
  - use Hospital Debts
expect:
  Roland: {resources: 4}
  Skids: {resources: 5}
---
title: Unpaid debts cost Skids experience although he resigned before the end
basis: "01011"
scenario: the-gathering
investigators: [Roland Banks, {name: Skids O'Toole, in_play: Hospital Debts}]
victory_display: [Ghoul Priest]
steps:
  - {effect: resign, by: Skids}
  - {effect: resign, by: Roland}
expect:
  # 2 victory points, and 2 more from the ending.
  Roland: {experience: 4}
  Skids: {experience: 2}
---
title: The Heirloom draws only once a Spell event has resolved and been discarded
basis: ["01012", "01512"]
locations: [{name: Study, clues: 2}]
investigators: [{name: Agnes Baker, in_play: Heirloom of Hyperborea, hand: Read the Signs}]
steps:
  - play: Read the Signs
    token: 0
    expect:
      Agnes: {clues: 2, discard: Read the Signs, hand: none}
  - use Heirloom of Hyperborea
expect:
  Agnes: {hand: 1}
---
title: The Heirloom draws once a Spell asset is in play
basis: "01012"
investigators: [{name: Agnes Baker, in_play: Heirloom of Hyperborea, hand: Scrying}]
steps:
  - {play: Scrying, expect: {Scrying: {zone: play area, uses: 3}}}
  - use Heirloom of Hyperborea
expect:
  Agnes: {hand: 1}
---
title: The Crystallizer takes an event before the Heirloom can draw for it
basis: ["01004", "01012", "06024"]
investigators:
  - {name: Agnes Baker, in_play: [Relic Hunter, Heirloom of Hyperborea, Crystallizer of Dreams], hand: Read the Signs}
steps:
  - play: Read the Signs
    token: 0
    expect: {offered: use Crystallizer of Dreams, not_offered: use Heirloom of Hyperborea}
  - use Crystallizer of Dreams
  - use Heirloom of Hyperborea
expect:
  Agnes: {hand: 1, discard: none}
---
title: Dark Memory deals horror at the end of each turn until it is played
basis: "01013"
investigators: [{name: Agnes Baker, hand: Dark Memory}]
steps:
  - {end_turn: , expect: {Agnes: {horror: 2, hand: Dark Memory}}}
  - phase: upkeep
  - begin turn Agnes
  - play Dark Memory
  - expect:
      Agnes: {actions: 2, resources: 4, discard: Dark Memory}
      agenda: {doom: 1}
  - end turn
expect:
  Agnes: {horror: 2}
---
title: Dark Memory cannot be chosen for a discard, but can go at random
basis: "01013"
investigators: [{name: Agnes Baker, hand: [Dark Memory, Guts]}]
steps:
  - {effect: choose and discard, expect: {Agnes: {hand: Dark Memory}}}
  - effect: discard at random
expect:
  Dark Memory: {zone: discard}
---
title: Dark Memory cannot be discarded to meet the hand size
basis: "01013"
investigators:
  - {name: Agnes Baker, hand: [Dark Memory, Guts, Guts, Knife, Knife, Flashlight, Flashlight, Scrying]}
steps:
  - {phase: upkeep, expect: {offered: choose Guts, not_offered: choose Dark Memory}}
  - choose Guts
---
title: Amnesia leaves Agnes with Dark Memory and nothing else
basis: ["01013", "01096"]
investigators: [{name: Agnes Baker, hand: [Guts, Dark Memory, Knife]}]
steps:
  - draw card Amnesia
expect:
  Agnes: {hand: Dark Memory}
---
title: The amulet lets Wendy play her top discarded event, but not commit it
basis: "01014"
investigators: [{name: Wendy Adams, in_play: Wendy's Amulet, hand: Guts, discard: Elusive}]
enemies: [{name: Swarm of Rats, engaged_with: Wendy}]
steps:
  - expect: {offered: play Elusive}
  - {evade: Swarm of Rats, token: 0, pause: true, expect: {prompt: commit, not_offered: commit Elusive}}
  - resume
  - decline
---
title: With the amulet, played events go under the deck, and committed ones to the discard pile
basis: "01014"
investigators:
  - {name: Wendy Adams, in_play: Wendy's Amulet, hand: [Emergency Cache, Elusive], discard: Hot Streak (4)}
steps:
  - play Emergency Cache
  - play Hot Streak
  - {test: agility, difficulty: 2, commit: Elusive, token: 0}
expect:
  Wendy: {deck_bottom: [Emergency Cache, Hot Streak], discard: Elusive}
---
title: With the amulet, an event that is discarded from play goes under the deck
basis: "01014"
locations: [Hallway, Cellar]
investigators: [{name: Wendy Adams, in_play: Wendy's Amulet, hand: Barricade}]
steps:
  - {play: Barricade, expect: {Barricade: {attached_to: Hallway}}}
  - move Cellar
expect:
  Wendy: {deck_bottom: Barricade, discard: none}
---
title: Cards that Abandoned and Alone removes are out of the scenario, but still Wendy's
basis: "01015"
investigators: [{name: Wendy Adams, discard: Knife}]
steps:
  - draw card Abandoned and Alone
expect:
  Knife: {zone: removed, owner: Wendy}
  Wendy: {horror: 2}
