title: Mind Wipe leaves a swarm where it is, still shielding its host
basis: "50008"
investigators: [{name: Roland Banks, hand: Mind Wipe (3)}]
enemies: [{name: Stealthy Zoog, engaged_with: Roland, swarm: 1}]
steps:
  - begin_investigation_phase
  - {play: Mind Wipe, target: Stealthy Zoog}
  - begin_turn: Roland
  - {fight: Stealthy Zoog, token: 0}
expect:
  Stealthy Zoog: {zone: in play, swarm: 1}
