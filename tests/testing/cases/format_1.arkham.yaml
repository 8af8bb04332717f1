# A sample of format 1 that uses every key. Add to it, but never change what is here: users' files are like it.
format: 1
title: A position with something of everything
basis: [Appendix III]
note: Nothing is done.
seed: 5
round: 3
difficulty: hard
chaos_bag: [+1, 0, skull, Elder_Sign]
locations:
  - {name: Hallway, clues: 2, doom: 1}
  - {name: Attic, revealed: false}
investigators:
  - name: Roland Banks
    as: the agent
    resources: 2
    actions: 1
    clues: 1
    damage: 2
    horror: 3
    hand: [Dodge, "Law of 'Ygiroth (Chaos)"]
    In play:
      - {name: .45 Automatic, uses: 1, exhausted: yes, sealed: skull}
      - Haunted
    deck: [Knife, 01089, Flashlight]
    deck_size: 5
    discard: [Machete]
    bonded: Hope
  - {name: Daisy Walker, at: Study}
enemies:
  - {name: Stealthy Zoog, engaged_with: Roland, swarm: 1, counters: {bounties: 1}}
  - {name: Mob Enforcer, at: Attic, bearer: Daisy}
attachments:
  - {name: Obscuring Fog, to: Hallway}
  - {name: Barricade, to: Study, owner: Daisy}
beneath: [{name: Rotting Remains, to: agenda}]
table: [The Gathering, Trapped]
encounter_deck: [Ancient Evils, Crypt Chill]
encounter_discard: Grasping Hands
victory_display: Ghoul Priest
set_aside: Lita Chantler
give: {Daisy: {hand: Perception}}
set:
  agenda: {doom: 2}
  Daisy: {resources: 0}
expect:
  the agent:
    at: Hallway
    resources: 2
    actions: 1
    additional_actions: 0
    clues: 1
    damage: 2
    horror: 3
    health: 9
    sanity: 5
    willpower: 2
    intellect: 2
    combat: 3
    agility: 1
    maximum_hand_size: 8
    hand: [Law of 'Ygiroth, Dodge]
    play_area: .45 Automatic
    threat_area: Haunted
    engaged_with: Stealthy Zoog
    deck: 4
    deck_top: [Guts, Flashlight]
    deck_bottom: [Filler]
    discard: Machete
    bonded: Hope
    fate: none
    physical_trauma: 0
    mental_trauma: 0
  Daisy: {at: Study, hand: Perception, resources: 0, additional_actions: 1}
  .45 Automatic: {uses: 1, exhausted: true, sealed: skull, controller: Roland, owner: Roland, zone: in play}
  Law of 'Ygiroth: {known_to: Roland, zone: out of play}
  Stealthy Zoog: {swarm: 1, fight: 1, evade: 3, keywords: [alert, swarming], counters: {bounties: 1}}
  Mob Enforcer: {at: Attic, owner: Daisy, engaged_with: none}
  Hallway: {shroud: 3, clues: 2, doom: 1, attachments: Obscuring Fog, connections: Attic, revealed: true}
  Barricade: {attached_to: Study}
  agenda: {beneath: Rotting Remains}
  game:
    round: 3
    phase: investigation
    turn: Roland
    act: Trapped
    agenda: Practice Agenda
    doom: 3
    tests: 0
    locations: [Study, Attic, Hallway]
    enemies: 2
    encounter_deck: 14
    encounter_deck_top: [Ancient Evils, Crypt Chill]
    encounter_discard: Grasping Hands
    victory_display: Ghoul Priest
    set_aside: Lita Chantler
    chaos_bag: [0, 1, elder sign]
    resolution: none
---
title: Every kind of action and prompt
locations: [Hallway, {name: Parlor, clues: 1}]
investigators:
  - {name: Luke Robinson, actions: 9, hand: [Emergency Cache, Knife, Guts, Perception]}
  - {name: Daisy Walker, hand: Overpower}
enemies: [{name: Swarm of Rats, exhausted: true}, {name: Ghoul Minion, exhausted: true}]
steps:
  - play elsewhere Emergency Cache
  - gain resource
  - draw
  - play: Knife
  - engage Swarm of Rats
  - {evade: Swarm of Rats, token: 0}
  - {use: Knife, ability: +1 combat, target: Ghoul Minion, helpers: {Daisy: Overpower}, token: 0, choose: attack}
  - rig: -1
  - {investigate: , pause: true, expect: {prompt: commit, asked: Luke, options: [Perception, Go on]}}
  - commit Perception
  - {test: willpower, difficulty: 9, pause: true, token: auto-fail}
  - decline
  - resume
  - move Parlor
  - {take: {damage: 1, horror: 2}, by: Daisy}
  - {draw_card: Paranoia, by: Daisy}
  - encounter Ancient Evils
  - end turn
  - begin turn Daisy
  - end investigation phase
  - place: {set: {Daisy: {at: Parlor}, Ghoul Minion: {at: Parlor}}}
  - phase: enemy
  - begin investigation phase
expect:
  Luke: {resources: 8, actions: 0, hand: [Guts, Filler, Filler]}
  Daisy: {damage: 1, horror: 2, resources: 0}
  Ghoul Minion: {damage: 1, at: Parlor}
  test: {succeeded: false, value: 0, difficulty: 9}
  game: {tests: 4, turn: none}
  log: [plays Knife, moves to Parlor]
  not_in_log: discovers
---
title: Another manner of playing
investigators: [{name: Skids O'Toole, in_play: Fence, hand: .41 Derringer}]
steps:
  - expect: {offered: [play .41 Derringer], not_offered: {fight: Skids}}
  - {play: .41 Derringer, how: with Fence (fast)}
expect:
  Skids: {actions: 3, play_area: 2}
---
title: Effects on cards
locations: [Hallway, Parlor, {name: Attic, revealed: false}]
investigators: [{name: Skids O'Toole, in_play: [Knife, Flashlight, Machete, Burglary], hand: Leather Coat}]
enemies: [{name: Stealthy Zoog, at: Parlor}, {name: Ghoul Minion, at: Parlor}, {name: Icy Ghoul, at: Parlor}]
set_aside: [Swarm of Rats, Lita Chantler]
steps:
  - {effect: discard, card: Knife}
  - {effect: return to hand, card: Flashlight}
  - {effect: shuffle away, card: Machete}
  - {effect: remove from game, card: Burglary}
  - {effect: damage, card: Skids, amount: 3}
  - {effect: horror, card: Skids, amount: 2}
  - {effect: direct damage, card: Skids}
  - {effect: direct horror, card: Skids}
  - {effect: heal damage, card: Skids}
  - {effect: heal horror, card: Skids, amount: 2, expect: {Skids: {damage: 3, horror: 1}}}
  - {effect: place doom, card: Hallway}
  - {effect: add swarm, card: Stealthy Zoog, amount: 2}
  - {effect: defeat, card: Ghoul Minion}
  - {effect: add to victory display, card: Icy Ghoul}
  - {effect: spawn, card: Swarm of Rats, expect: {Skids: {engaged_with: Swarm of Rats}}}
  - {effect: attack, card: Swarm of Rats}
  - {effect: exhaust, card: Swarm of Rats}
  - {effect: disengage, card: Swarm of Rats, expect: {Skids: {engaged_with: none}}}
  - {effect: engage, card: Swarm of Rats, expect: {Skids: {engaged_with: Swarm of Rats}}}
  - {effect: ready, card: Swarm of Rats}
  - {effect: move, card: Stealthy Zoog, target: Attic}
  - {effect: move, card: Skids, target: Parlor}
  - {effect: reveal, card: Attic}
  - {effect: put into play, card: Leather Coat}
  - {effect: take control, card: Lita Chantler}
expect:
  Skids: {discard: Knife, hand: Flashlight, deck: 19, damage: 4, play_area: [Leather Coat, Lita Chantler], at: Parlor}
  Burglary: {zone: removed}
  Hallway: {doom: 1}
  Attic: {revealed: true}
  Stealthy Zoog: {swarm: 2, at: Attic}
  Swarm of Rats: {exhausted: false}
  game: {victory_display: Icy Ghoul, encounter_discard: Ghoul Minion}
---
title: Effects on an investigator
locations: [{name: Study, clues: 3}]
investigators: [{name: Roland Banks, deck_size: 10}, Daisy Walker]
encounter_deck: [Ancient Evils]
steps:
  - {effect: opening hands, choose: [Keep, Keep]}
  - {effect: draw, amount: 2}
  - {effect: choose and discard, amount: 2}
  - effect: discard at random
  - {effect: discover, amount: 2}
  - {effect: gain resources, amount: 4}
  - {effect: gain actions, amount: 3}
  - effect: lose actions
  - effect: draw encounter
  - {effect: take an action, choose: Gain a resource}
  - {effect: reveal token, token: tablet}
  - {effect: resign, by: Daisy}
  - {effect: remember, text: the door is ajar}
  - {effect: record, text: the cat is out}
expect:
  Roland: {hand: 4, deck: 3, clues: 2, resources: 10, actions: 5}
  Daisy: {fate: resigned}
  game: {doom: 1, remembered: the door is ajar, record: the cat is out}
---
title: A real scenario, to its end
scenario: {name: The Gathering, token: [], choose: []}
investigators: [{name: Roland Banks, hand: Knife}]
steps:
  - {effect: advance agenda, choose: horror, expect: {game: {agenda: Rise of the Ghouls}}}
  - {effect: advance act, expect: {Roland: {at: Hallway}}}
  - {effect: resolve story, card: act, expect: {Ghoul Priest: {zone: in play}}}
  - {effect: defeat, card: Ghoul Priest}
  - {effect: reach resolution, text: R2}
expect:
  # 2 victory points, 2 for everyone, and 1 for the lead.
  Roland: {experience: 5}
  game: {resolution: R2, won: true, victory_points: 2}
---
title: A scenario that reads the log
scenario:
  name: where-the-gods-dwell
  record: [the investigators traveled to the Cold Wastes]
  tallies: {Evidence of Kadath: 3}
investigators: Roland Banks
steps:
  - {rig: [], bag: chaos}
expect:
  game: {tallies: {Evidence of Kadath: 3}}
