title: Soothing Melody cannot be played just for its card
basis: "05314"
investigators: [{name: Roland Banks, hand: Soothing Melody}]
expect:
  not_offered: play Soothing Melody
---
title: The Telescopic Sight is not offered for a shot that it would not change
basis: "05230"
investigators: [{name: Daisy Walker, in_play: Lightning Gun (5)}]
enemies: [{name: Ghoul Minion, exhausted: true}]
attachments: [{name: Telescopic Sight (3), to: Lightning Gun, owner: Daisy}]
steps:
  - {use: Lightning Gun, token: 0}
expect:
  prompt: none
  Ghoul Minion: {zone: encounter discard}
---
title: In the discard pile, Steadfast shows Yaotl only its printed icons
basis: "05022"
investigators: [{name: Roland Banks, in_play: Yaotl (1), discard: Steadfast}]
steps:
  - {test: combat, difficulty: 1, pause: true, token: 0}
  - {use: Yaotl, ability: icon}
  - resume
expect:
  test: {value: 5}
