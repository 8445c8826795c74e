function: cell
params:
  grid: {type: "char[][]", rows: [1, 3], cols: [1, 3], values: "ab"}
  at: {type: "int[]", square_of: grid}
  extra: {type: int, values: [0, 1]}
returns: char
mistakes:
  corner: {en: It is not always the corner.}
