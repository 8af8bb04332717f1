title: Deduction adds its clue to Deciphered Reality only where you are
basis: "02303"
locations: [{name: Hallway, clues: 4}, {name: Attic, clues: 4, revealed: true}]
investigators: [{name: Daisy Walker, at: Hallway, hand: [Deciphered Reality, Deduction]}]
steps:
  - {play: Deciphered Reality, commit: Deduction, token: 0, choose: Discover clues}
expect:
  Hallway: {clues: 1}
  Attic: {clues: 3}
