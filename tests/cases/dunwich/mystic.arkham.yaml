title: Ritual Candles answer a symbol, and again the one that it calls for
basis: "02029"
difficulty: hard
investigators: [{name: Agnes Baker, in_play: Ritual Candles}]
table: [The Gathering]
steps:
  - {test: combat, difficulty: 2, token: [cultist, skull]}
  - use Ritual Candles
  - use Ritual Candles
expect:
  test: {succeeded: true, value: 2}  # 2 combat, -2 for the skull, and +1 twice.
---
title: The Jewel of Aureolus does not hear of a symbol that Wendy cancels
basis: "02269"
investigators: [{name: Wendy Adams, in_play: Jewel of Aureolus (3), hand: Filler}]
steps:
  - {test: agility, difficulty: 2, token: [skull, 0]}
  - use Wendy
expect:
  prompt: none
  Jewel of Aureolus: {exhausted: false}
---
title: An enemy on the back of an agenda is not drawn, so no Ward stops it
basis: "02307"
scenario: {name: the-midnight-masks}
investigators: [{name: Agnes Baker, hand: Ward of Protection (5)}]
steps:
  - effect: advance agenda
expect:
  prompt: none
  The Masked Hunter: {engaged_with: Agnes}
