title: First Aid finds its patient after the attack of opportunity, as Emergency Aid does
basis: ["03230", "02105"]
investigators: [{name: Daisy Walker, damage: 1, in_play: [First Aid (3), Beat Cop]}]
enemies: [{name: Swarm of Rats, engaged_with: Daisy}]
steps:
  - {use: First Aid, choose: [Beat Cop, Beat Cop]}
expect:
  Beat Cop: {damage: 0}
  Daisy: {damage: 1}
