title: Teamwork trades no card in hand, and no signature card in play
basis: "02018"
investigators:
  - {name: Roland Banks, resources: 0, hand: [Teamwork, Knife], in_play: Roland's .38 Special}
  - {name: Daisy Walker, resources: 0}
expect:
  not_offered: play Teamwork
---
title: A signature card falls out of a Backpack that changes hands
basis: "02018"
investigators:
  - {name: Roland Banks, resources: 0, hand: Teamwork, in_play: Backpack}
  - {name: Daisy Walker, resources: 0}
beneath:
  - {name: Roland's .38 Special, to: Backpack, owner: Roland}
  - {name: Knife, to: Backpack, owner: Roland}
steps:
  - {play: Teamwork, choose: Backpack}
expect:
  Backpack: {controller: Daisy, beneath: Knife}
  Roland: {discard: [Teamwork, Roland's .38 Special]}
