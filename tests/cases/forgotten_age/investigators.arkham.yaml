title: Ursula's action can play an event that investigates
basis: "04002"
locations: [Attic, {name: Hallway, clues: 2}]
investigators: [{name: Ursula Downs, hand: Read the Signs}]
steps:
  - move: Hallway
  - use Ursula Downs
  - {play: Read the Signs, token: 0}
expect:
  Ursula: {clues: 2, actions: 2}
