function: median
params:
  nums: {type: "double[]", length: [1, 500], values: [-1000, 1000]}
returns: double
mistakes:
  rounds-down:
    en: The mean is rounded down.
  upper-middle:
    en: Of two middle numbers, only the upper is taken.
  unsorted:
    en: The numbers are not sorted first.
