title: Second Wind cannot be played without damage
basis: "04149"
investigators: [{name: Roland Banks, hand: Second Wind}]
expect:
  not_offered: play Second Wind
---
title: The Venturer has no ammo for a bow that is full
basis: "04018"
investigators: [{name: Roland Banks, in_play: [Venturer, Ornate Bow (3), Flashlight]}]
expect:
  offered: {use: Venturer, target: Flashlight}
  not_offered: {use: Venturer, target: Ornate Bow}
