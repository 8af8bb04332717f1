title: Take Heart does nothing once Try and Try Again has taken it back
basis: ["02309", "04201"]
investigators: [{name: Roland Banks, hand: Take Heart, in_play: Try and Try Again (3)}]
steps:
  - {test: agility, difficulty: 4, commit: Take Heart, token: 0}
  - use: Try and Try Again (3)
expect:
  Roland: {hand: [Take Heart], resources: 5}
