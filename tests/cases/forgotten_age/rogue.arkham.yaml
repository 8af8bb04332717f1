title: Lola Santiago's clue is free during an Old Keyring's investigation of shroud 2
basis: "04196"
locations: [{name: Study, clues: 2}]
investigators: [{name: Jenny Barnes, in_play: [Lola Santiago (3), Old Keyring]}]
steps:
  - {use: Old Keyring, token: auto-fail, pause: true}
  - use Lola Santiago
  - resume
expect:
  Jenny: {clues: 1, resources: 5}
---
title: Frozen in Fear charges an action for the free evasion of Stealth
basis: "04233"
investigators: [{name: Jenny Barnes, in_play: [Stealth (3), Frozen in Fear]}]
enemies: [{name: Flesh-Eater, engaged_with: Jenny}]
steps:
  - {use: Stealth, token: 0}
expect:
  Jenny: {actions: 2}
