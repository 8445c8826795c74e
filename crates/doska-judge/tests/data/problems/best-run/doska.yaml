function: maxSubArray
params:
  nums: {type: "int[]", length: [1, 1000], values: [-100, 100]}
returns: int
mistakes:
  starts-at-zero:
    en: The best sum starts at 0, but a run holds at least one number.
  stops-at-a-loss:
    en: A negative number ends the run, though a run may be worth carrying across it.
  never-restarts:
    en: Every run starts at the first number.
