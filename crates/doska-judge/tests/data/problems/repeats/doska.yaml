function: findRepeats
params:
  nums: {type: "int[]", length: [1, 2000], values: [-1000, 1000]}
returns: "int[]"
any_order: true
mistakes:
  lists-again:
    en: A number that comes three times is listed twice.
  neighbours-only:
    en: Only equal neighbours are noticed.
  drops-signs:
    en: A number and its negative are taken for the same.
