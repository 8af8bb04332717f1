title: The Chthonian Stone seals its token when Dr. Elli Horowitz fetches it
basis: "04030"
investigators: [{name: Ursula Downs, hand: Dr. Elli Horowitz, deck: The Chthonian Stone}]
steps:
  - play Dr. Elli Horowitz
  - {use: Dr. Elli Horowitz, choose: tablet}
expect:
  The Chthonian Stone: {attached_to: Dr. Elli Horowitz, sealed: tablet}
---
title: Enraptured can give Archaic Glyphs its third secret
basis: "04157"
investigators: [{name: Daisy Walker, hand: Enraptured, in_play: {name: Archaic Glyphs, counters: {secrets: 2}}}]
steps:
  - {investigate: , commit: Enraptured, token: 0, choose: secret}
expect:
  Archaic Glyphs: {zone: discard}
  Daisy: {resources: 10}
---
title: A Spell with no uses can be given a charge, for Torrent of Power to spend
basis: "04157"
investigators: [{name: Daisy Walker, in_play: [Book of Shadows (1), Wither], hand: Torrent of Power}]
steps:
  - {use: Book of Shadows, target: Wither}
  - {test: willpower, difficulty: 2, commit: Torrent of Power, token: 0, choose: Wither}
expect:
  test: {value: 6}
