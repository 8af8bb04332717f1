title: The taper adds 2 intellect for a supply, and the elder sign adds 1 and a card
investigators:
  - {name: The Lamplighter, in_play: Long Taper}
steps:
  - use: Long Taper
    token: elder sign
expect:
  test: {value: 6, difficulty: 2}
  Long Taper: {uses: 2}
  The Lamplighter: {hand: 1}
---
title: Only a ready moth darkens its location
locations: [Wick Lane]
investigators: [The Lamplighter]
enemies:
  - {name: Soot Moth, engaged_with: The Lamplighter}
steps:
  - expect: {Wick Lane: {shroud: 3}}
  - evade: Soot Moth
    token: 0
expect:
  Wick Lane: {shroud: 2}
---
title: A skull counts the enemies
scenario: {name: lights-out}
investigators: [The Lamplighter]
enemies:
  - {name: Soot Moth, at: Gasworks}
steps:
  - test: willpower
    difficulty: 3
    token: skull
expect:
  test: {value: 2, succeeded: false}
---
title: Four clues win the scenario
scenario: {name: lights-out}
investigators:
  - {name: The Lamplighter, clues: 4}
steps:
  - use: Find the Leak
expect:
  game: {resolution: R1, won: true}
