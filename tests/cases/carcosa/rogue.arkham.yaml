title: Jenny's guns come empty from Sleight of Hand, since no X was paid
basis: "03029"
investigators: [{name: Jenny Barnes, hand: [Sleight of Hand, "Jenny's Twin .45s"]}]
steps:
  - play Sleight of Hand
expect:
  "Jenny's Twin .45s": {zone: in play, uses: 0}
---
title: Blood Pact can be used in a test of another skill, for its doom
basis: "03031"
investigators: [{name: Agnes Baker, in_play: Blood Pact (3)}]
steps:
  - {test: intellect, difficulty: 2, token: 0, pause: true}
  - {use: Blood Pact, ability: willpower}
  - resume
expect:
  test: {value: 2}
  Blood Pact: {doom: 1}
