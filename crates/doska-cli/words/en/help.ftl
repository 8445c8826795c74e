### What `--help` says. An id is the way to a thing on the command line:
###
###   doska-knight-tour-about  the command
###   doska-knight-tour--seed  its flag, or its argument by the field's name. A flag that several
###                            commands share may stand under their parent, as doska-knight--size
###   doska-knight-tour-after  the examples under it
###
### `-h` and completions show only the first line of a flag's help.

doska-about = Exact solvers for three board puzzles, and a judge to practise them on
doska--json = Print one JSON object per answer, a line each
doska--lang = The language of statements, reasons and errors [default: from the locale]
doska--problem = A name from `doska problems`, or the path of a problem's folder, such as ./sum
doska--language = The solution's language [default: from the file's extension]
doska--picture = Draw the board with its answer
doska-after =
    Examples:
      echo 'board=[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]' | doska snakes solve --route
      doska knight tour --size 8x8 --start a1
      doska serve

    Exit codes:
      0  answered (-1, False and "no tour" are answers)
      1  what was checked is wrong
      2  bad input or usage
      3  undecided within the time limit
      4  doska failed: a write, the store, the judge

## Snakes and ladders

doska-snakes-about = Snakes and ladders: the fewest throws
doska-snakes-after =
    Examples:
      echo 'board=[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]' | doska snakes solve
      doska snakes solve classic.txt --format jumps --start 0 --route --picture classic.svg

doska-snakes-solve-about = Print the fewest throws to the last square, or -1
doska-snakes-solve--file = The board [default: standard input]
doska-snakes-solve--route = Also print a shortest route, or for -1 the squares that can be reached
doska-snakes-solve--format =
    How the file gives the board
    - matrix:     an n×n matrix, as a list of lists or as rows of numbers
    - jumps:      a line FROM TO per jump; a header may name the columns
    - boj:        Baekjoon's: L S, then L+S jumps
    - hackerrank: the number of boards; for each, its ladders and its snakes after their counts
doska-snakes-solve--squares = The number of squares, for a list of jumps [default: 100]
doska-snakes-solve--start = The square to start on; from 0, square 1 may hold a jump [default: 1]
doska-snakes-solve--die = The faces of the die
doska-snakes-solve-after = { doska-snakes-after }

## The knight's tour

doska-knight-about = The knight's tour: find one, look up a move, or check an answer
doska-knight--size = A board without walls, in place of a file; each side up to 1000000000
doska-knight--start = The knight's square, like 7,0 or a1, if the file has no K [default with --size: 0,0]
doska-knight--free = The characters that mark a free square [default: .]
doska-knight--wall = The characters that mark a wall [default: X#*]
doska-knight--knight = The characters that mark the start [default: K]
doska-knight-after =
    Example:
      doska knight tour --size 8x8 --start a1

doska-knight-tour-about = Find a tour of the board, or prove that there is none
doska-knight-tour--file = Rows of . (free), X or # (wall) and one K (start) [default: standard input]
doska-knight-tour--closed = End one move from the start
doska-knight-tour--path = Print a line ROW,COL per move instead of the board of move numbers
doska-knight-tour--explain = If there is no tour, tell the proof step by step
doska-knight-tour--method =
    How to look for the tour
    - auto:       exact: finds a tour or proves that there is none
    - warnsdorff: the textbook rule, with restarts; it may give up
doska-knight-tour--seed = Steers a search; the same input and seed give the same tour
doska-knight-tour--time-limit = Stop a search as undecided after this long; inf for never
doska-knight-tour--attempts = With --method warnsdorff, give up after this many walks
doska-knight-tour-after =
    Examples:
      doska knight tour --size 8x8 --start a1
      doska knight tour --size 3x1000 --start 1,500 --closed --path
      printf 'K..\n.X.\n...\n' | doska knight tour

doska-knight-at-about = Look up one move of a rectangle's tour, without building the rest
doska-knight-at--size = The board; each side up to 1000000000
doska-knight-at--start = The knight's square, like 7,0 or a1 [default: 0,0]
doska-knight-at--square = Print the number of the move that lands on this square
doska-knight-at--move = Print the square of this move; the start is move 1
doska-knight-at--closed = Look in the tour that ends one move from the start
doska-knight-at-after =
    Examples:
      doska knight at --size 8x8 --start a1 --square h8
      doska knight at --size 1000000000x1000000000 --start 0,0 --move 123456789012345678

doska-knight-check-about = Verify a tour, or a proof that there is none
doska-knight-check--first = The board's file, unless --size gives the board
doska-knight-check--second = A grid of move numbers, a path, or the JSON of `tour` [default: standard input]
doska-knight-check--closed = Ask about tours that end one move from the start, as "closed": true in the JSON does
doska-knight-check-after =
    Examples:
      doska knight check board.txt answer.txt
      doska knight tour --size 8x8 --start a1 | doska knight check --size 8x8 --start a1

## Othello

doska-othello-about = Othello: legal moves, game records and perft
doska-othello--color = The side that moves
doska-othello-after =
    Examples:
      doska othello legal board.txt --move d3 --color B --explain
      doska othello replay WTH_2021.wtb

doska-othello-legal-about = Say whether a move is legal: True or False
doska-othello-legal--file = One query or many [default: standard input]
doska-othello-legal--move = The square: ROW,COL from 0, or a1 to h8 with a1 at the top left
doska-othello-legal--explain = Show the board, the discs that flip, or why each direction fails
doska-othello-legal--picture = Draw the board, the move and the lines that it flips
doska-othello-legal-after =
    The input is board=[['.', ...], ...], row=2, col=3, color='B', or eight lines
    of ., B and W followed by 2 3 B, or a board alone with --move and --color.

    Examples:
      doska othello legal queries.txt
      doska othello legal board.txt --move d3 --color B --explain

doska-othello-moves-about = List the legal moves of each position
doska-othello-moves--file = One board or many, or positions in OBF [default: standard input]
doska-othello-moves--picture = Draw the board with its legal moves
doska-othello-moves-after =
    Examples:
      doska othello moves board.txt --color B
      doska othello moves problems.obf --json

doska-othello-replay-about = Check every move of game records: transcripts, PGN, GGF or WTHOR
doska-othello-replay--files = Records in any of the formats, told apart by content
doska-othello-replay--all = Print a line for each legal game too
doska-othello-replay--explain = Show the board at each illegal move, and why each direction fails
doska-othello-replay--picture = Draw the position at the first illegal move, or else the first game's last board
doska-othello-replay-after =
    It names each illegal move, goes on to the next game, and ends with a summary.
    The exit code is 1 if a game is illegal, truncated or damaged.

    Examples:
      echo f5d6c3d3c4 | doska othello replay
      doska othello replay WTH_2021.wtb club.pgn --explain

doska-othello-perft-about = Count the ways to play the first DEPTH plies of a game
doska-othello-perft--depth = Plies from the start, 0 to 20. A pass is a ply, and a finished game is one leaf
doska-othello-perft--threads = The most threads to use [default: one for each core]
doska-othello-perft-after =
    Example:
      doska othello perft 11 --threads 1

## Practice

doska-problems-about = List the practice problems, and what you have tried and solved
doska-problems-after =
    Example:
      doska problems

doska-languages-about = List the languages of solutions: those found here, and how to install the rest
doska-languages-after =
    Example:
      doska languages

doska-show-about = Print a problem's statement or its editorial
doska-show--editorial = Print the solution, explained step by step
doska-show-after =
    Examples:
      doska show snakes
      doska show knight --editorial --lang ru

doska-new-about = Write starter code to a new file
doska-new--file = The file to make, or - to print the code. It is never overwritten [default: PROBLEM.py]
doska-new-after =
    Examples:
      doska new snakes
      doska new othello Solution.java

doska-run-about = Try a solution on the first 3 tests, or on your own input
doska-run--file = A function or a program, in a language from `doska languages`
doska-run--picture = Draw the board that the solution fails on
doska-run--input = Your own input in place of the tests, or - for standard input
doska-run-after =
    Examples:
      doska run snakes snakes.py
      echo 'board=[[-1,-1],[-1,3]]' | doska run snakes snakes.py --input -

doska-submit-about = Judge a solution on all tests, and keep it in the history
doska-submit--file = { doska-run--file }
doska-submit--picture = { doska-run--picture }
doska-submit-after =
    Example:
      doska submit snakes snakes.py --picture smallest.svg

doska-stress-about = Find a small input on which a solution and a brute force disagree
doska-stress--file = The solution: a program that reads standard input
doska-stress--against = A program that is right, however slow
doska-stress--generator = A program that takes a seed as its one argument and prints an input
doska-stress--like = Make inputs like these samples, or like those in a folder of tests
doska-stress--input = Try only these inputs
doska-stress--validator = A program that reads an input, and exits with 0 or 42 if it is allowed
doska-stress--checker = A Kattis or testlib checker, where several answers are right
doska-stress--tolerance = The absolute or relative error that a number may have, such as 1e-6
doska-stress--seconds = How long to look for a failure
doska-stress--time-limit = The solution's time for one input [default: that of the folder of tests, or 2]
doska-stress-after =
    Examples:
      doska stress sol.cpp --against brute.py --like sample.in
      doska stress sol.cpp --against brute.py --generator gen.py --validator valid.py

doska-receive-about = Take problems from the Competitive Companion browser extension, as folders of tests
doska-receive--port = The port, on this machine only; 0 takes a free one
doska-receive--into = Where to write the folders [default: here]
doska-receive-after =
    Example:
      doska receive --into contest

doska-history-about = List your submissions, or get one back
doska-history--problem = List only this problem's submissions
doska-history--source = Print the source of the submission with this number
doska-history--report = Print again what the judge said of the submission with this number
doska-history--all = List also those with no verdict: waiting, or failed through no fault of yours
doska-history-after =
    Examples:
      doska history snakes
      doska history --source 3 > snakes.py

## Problems of your own

doska-add-about = Add problems of your own: Kattis or Polygon packages, or plain tests
doska-add--dir = A package, a folder with packages in it, a folder of tests, or a zip of any of these
doska-add--name = The problem's name [default: the folder's]
doska-add--replace = Update a problem that was added under this name. Its history stays
doska-add--each = Make a problem of each subfolder of a folder of tests
doska-add--feedback = Show learners each test that they fail, made as small as it can be
doska-add-after =
    Examples:
      doska add course/sum
      doska add contest.zip
      doska add homework --each --feedback full
      doska add . --name sum --replace

doska-remove-about = Remove a problem that was added. Its submissions stay in the history
doska-remove--problem = A name from `doska problems`
doska-remove-after =
    Example:
      doska remove sum

doska-verify-about = Check a problem: its tests, answers, hooks, and the verdict of each kept solution
doska-verify-after =
    Example:
      doska verify ./best-run

doska-export-about = Write a problem as a Kattis package, for DOMjudge and other judges
doska-export--dir = The package's folder, new or empty. Other judges want only a-z and 0-9 in its name
doska-export-after =
    Example:
      doska export knight-walls contest/walls

## The site

doska-serve-about = Start the practice site, for yourself or for a class
doska-serve--port = The port; 0 takes a free one [default: the first free one from 8642]
doska-serve--listen = Open the site to a class on this address, such as 0.0.0.0
doska-serve--no-open = Do not start a browser
doska-serve--new-tokens = Replace the tokens: old addresses stop working, and everybody is signed out
doska-serve-after =
    Examples:
      doska serve
      doska serve --listen 0.0.0.0    # for a class: prints the learners' address, then the teacher's

## Manuals

doska-completions-about = Print a shell's completion script
doska-completions--shell = The shell that will read the script
doska-completions-after =
    Example:
      source <(doska completions bash)

doska-man-about = Print the manual page, as roff
doska-man-after =
    Example:
      doska man > ~/.local/share/man/man1/doska.1
