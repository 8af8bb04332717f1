title: Deny Existence keeps the Offer from worsening even with no resources to lose
basis: "05032"
investigators: [{name: Agnes Baker, hand: Deny Existence, resources: 0}]
steps:
  - draw_card: Offer You Cannot Refuse
  - play Deny Existence
expect:
  Agnes: {discard: [Deny Existence, Offer You Cannot Refuse]}
---
title: Knowledge is Power spares De Vermis Mysteriis its doom, but the event is still paid for
basis: "05235"
locations: [{name: Study, clues: 1}]
investigators:
  - {name: Daisy Walker, in_play: De Vermis Mysteriis (2), hand: Knowledge is Power, discard: Working a Hunch}
steps:
  - play Knowledge is Power
expect:
  Daisy: {clues: 1, resources: 4, actions: 3}
  De Vermis Mysteriis: {doom: 0, exhausted: false}
  Working a Hunch: {zone: removed}
