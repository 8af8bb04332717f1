title: The Decorated Skull's resource comes with its card, so Paranoia takes it
basis: "02194"
investigators: [{name: Jenny Barnes, in_play: {name: Decorated Skull, uses: 1}, deck: Paranoia}]
steps:
  - use Decorated Skull
expect:
  Jenny: {resources: 0}
---
title: Pickpocketing's resource comes with its card, so Paranoia takes it
basis: "02194"
investigators: [{name: Jenny Barnes, in_play: Pickpocketing (2), deck: Paranoia}]
enemies: [{name: Flesh-Eater, engaged_with: Jenny}]
steps:
  - {evade: Flesh-Eater, token: 0}
  - use Pickpocketing
expect:
  Jenny: {resources: 0}
---
title: Take Heart's resources come with its cards, so Paranoia takes them
basis: "02194"
investigators: [{name: Roland Banks, hand: Take Heart, deck: Paranoia}]
steps:
  - {test: agility, difficulty: 5, commit: Take Heart, token: 0}
expect:
  Roland: {resources: 0}
---
title: The resource from Your House comes with its card, so Paranoia takes it
basis: "02194"
locations: [Your House]
investigators: [{name: Roland Banks, deck: Paranoia}]
steps:
  - use Your House
expect:
  Roland: {resources: 0}
