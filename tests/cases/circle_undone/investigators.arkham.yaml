title: One healing of Carolyn and her ally pays her twice
basis: "05001"
investigators: [{name: Carolyn Fern, horror: 1, hand: Soothing Melody, in_play: {name: Beat Cop, horror: 1}}]
steps:
  - {play: Soothing Melody, choose: Beat Cop}
  - choose: "[Beat Cop]"
  - use Carolyn Fern
expect:
  Carolyn: {resources: 7, horror: 0}
---
title: Diana cannot keep a Dark Prophecy that the Twilight Blade let her play
basis: "05013"
investigators: [{name: Diana Stanley, in_play: Twilight Blade}]
beneath: [{name: Dark Prophecy, to: Diana, owner: Diana}]
steps:
  - {test: combat, difficulty: 1, token: [skull, 0, 0, -1, -1]}
  - play Dark Prophecy
expect:
  prompt: none
  Diana: {discard: Dark Prophecy, beneath: none}
