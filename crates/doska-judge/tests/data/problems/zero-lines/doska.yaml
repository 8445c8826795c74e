function: setZeroes
params:
  grid: {type: "int[][]", rows: [1, 60], cols: [1, 60], values: [-1000, 1000]}
changes: grid
mistakes:
  one-zero-a-row:
    en: Only the first 0 of a row clears its column.
  marks-with-minus-one:
    en: The mark for a cell to clear is a value that the grid may hold.
  zeros-spread:
    en: A 0 that was just written clears more lines.
