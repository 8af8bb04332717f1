title: Enraptured can put a secret on the untranslated Archaic Glyphs
basis: "03025"
investigators: [{name: Daisy Walker, hand: Enraptured, in_play: "03025"}]
steps:
  - {investigate: null, commit: Enraptured, token: 0, choose: A secret}
expect:
  "03025": {counters: {secrets: 1}}
---
title: Eidetic Memory can copy another investigator's signature Insight
basis: "03306"
investigators:
  - {name: Daisy Walker, hand: Eidetic Memory}
  - {name: Diana Stanley, discard: Dark Insight}
steps:
  - encounter: Rotting Remains
  - choose: Eidetic Memory as Dark Insight
expect:
  Dark Insight: {zone: removed}
  Eidetic Memory: {zone: removed}
  game: {tests: 0}
