title: Stunning Blow's evasion is not a successful one, so Belly of the Beast cannot follow it
basis: ["04112", "05160"]
locations: [{name: Study, clues: 2}]
investigators: [{name: Roland Banks, hand: [Stunning Blow, Belly of the Beast]}]
enemies: [{name: Icy Ghoul, engaged_with: Roland}]
steps:
  - {fight: Icy Ghoul, commit: Stunning Blow, token: 0, choose: damage}
expect:
  Icy Ghoul: {exhausted: true, damage: 1}
  prompt: none
  game: {tests: 1}
---
title: Yaotl sees only the printed icon of Curiosity, however full your hand
basis: ["04035", "05026"]
investigators: [{name: Roland Banks, in_play: Yaotl, discard: Curiosity, hand: [Filler, Filler, Filler, Filler]}]
steps:
  - {test: intellect, difficulty: 2, token: 0, pause: true}
  - {use: Yaotl, ability: icons}
  - resume
expect:
  test: {value: 4}
---
title: Live and Learn spends no second round of ammunition
basis: "04200"
investigators: [{name: Roland Banks, hand: Live and Learn, in_play: .45 Automatic}]
enemies: [{name: Icy Ghoul, engaged_with: Roland}]
steps:
  - {use: .45 Automatic, token: -4}
  - {play: Live and Learn, token: -4}
expect:
  .45 Automatic: {uses: 3}
  Icy Ghoul: {damage: 2}
  Roland: {actions: 2}
