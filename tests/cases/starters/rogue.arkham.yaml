title: Backstab comes back from under the Crystallizer of Dreams
basis: "60329"
investigators: [{name: Wendy Adams, in_play: Crystallizer of Dreams, hand: Backstab (3)}]
enemies: [{name: Ghoul Minion, engaged_with: Wendy}]
steps:
  - {play: Backstab, token: 0}
  - {use: Crystallizer of Dreams, expect: {Wendy: {hand: none}}}
  - end_turn
expect:
  Wendy: {hand: Backstab}
