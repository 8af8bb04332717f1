title: Waylay's doubled success copes with an enemy that is already gone
basis: ["03237", "02026"]
investigators: [{name: Wendy Adams, hand: [Waylay, Double or Nothing]}]
enemies: [{name: Flesh-Eater, exhausted: true}]
steps:
  - {play: Waylay, commit: Double or Nothing, token: 0}
expect:
  Flesh-Eater: {zone: victory display}
  game: {victory_display: [Flesh-Eater]}
