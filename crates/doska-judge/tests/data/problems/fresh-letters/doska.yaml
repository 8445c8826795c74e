function: longestFresh
params:
  s: {type: string, length: [0, 5000], values: abcdefghijklmnopqrstuvwxyz}
returns: int
mistakes:
  start-moves-back:
    en: The start of the stretch can move back to an old repeat.
  forgets-all:
    en: After a repeat the stretch starts afresh, though its end could be kept.
  one-for-empty:
    en: An empty string has no letter.
