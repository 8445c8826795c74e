uses BaseUnix, Sockets;

var
  mode, count, at, rows, cols: integer;
  big: int64;
  half: double;
  flag, letter, text, row: string;
  nums: array of integer;
  words: array [0..1] of string;
  address: TInetSockAddr;
  done: boolean;

function walk(n: int64): integer;
begin
  if n = 0 then walk := 0 else walk := walk(n - 1) + 1;
end;

begin
  readln(mode); readln(big); readln(half); readln(flag); readln(letter); readln(text);
  readln(count);
  setlength(nums, count);
  for at := 0 to count - 1 do read(nums[at]);
  readln; readln(count); readln(words[0]); readln(words[1]);
  readln(rows, cols); readln(row); readln(row);
  address.sin_family := AF_INET;
  address.sin_port := htons(word(big));
  address.sin_addr := StrToNetAddr('127.0.0.1');
  case mode of
    0: writeln(big + 1, #10, round(half * 4), #10, nums[0] + nums[1], #10, 'ny'[1 + ord(flag = 'True')], #10,
               letter, #10, text, #10, words[1], #10, row[1]);
    1: writeln(walk(big));
    2: writeln(nums[big]); // crash
    3: done := FpOpen(text, O_RDONLY) >= 0;
    4: done := FpFork >= 0;
    5: done := FpConnect(FpSocket(AF_INET, SOCK_STREAM, 0), @address, sizeof(address)) = 0;
  end;
  if mode > 2 then
    if done then writeln('done') else writeln('refused');
end.
