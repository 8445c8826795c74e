function: hasPair
params:
  nums: {type: "int[]", length: [2, 10000], values: [-1000000000, 1000000000]}
  target: {type: int, values: [-1000000000, 1000000000]}
returns: bool
mistakes:
  uses-one-twice:
    en: One number is paired with itself.
  skips-large:
    en: A number above the target is skipped, though the other may be negative.
  drops-repeats:
    en: Equal numbers are merged, though two of them may be the pair.
