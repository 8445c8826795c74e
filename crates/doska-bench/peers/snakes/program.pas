var
  n, level, col, next, size, square, landing, finish: longint;
  jumps, throws, queue: array[1..400] of longint;
begin
  read(n);
  for level := n - 1 downto 0 do
    for col := 1 to n do
      if odd(level) then read(jumps[level * n + n + 1 - col]) else read(jumps[level * n + col]);
  for square := 2 to n * n do throws[square] := -1;
  queue[1] := 1;
  size := 1;
  next := 0;
  while next < size do
  begin
    inc(next);
    square := queue[next];
    for landing := square + 1 to square + 6 do
      if landing <= n * n then
      begin
        if jumps[landing] = -1 then finish := landing else finish := jumps[landing];
        if throws[finish] = -1 then
        begin
          throws[finish] := throws[square] + 1;
          inc(size);
          queue[size] := finish;
        end;
      end;
  end;
  writeln(throws[n * n]);
end.
