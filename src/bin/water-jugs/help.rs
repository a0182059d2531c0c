//! The command's manual, as Rust so that every build has it with the same line ends.

pub const HELP: &str = "\
Three jugs hold A, B and C litres, and only the third starts full. Which amounts
can be in the third jug while the first is empty?

Usage:
  water-jugs A B C                    list the amounts
  water-jugs [FILE]                   the same for each row of FILE; with - or
                                      no FILE, of standard input
  water-jugs plan A B C X             the fewest pours to A empty and X in C
  water-jugs plan A B C --to GOAL     the fewest pours to any goal
  water-jugs plan FILE --to GOAL      the same for each row of FILE
  water-jugs riddle A B X             the fewest steps to X in either of two
                                      jugs, with a tap and a drain
  water-jugs riddle [FILE]            the same for each row of A, B and X
  water-jugs find DOSE...             the best jugs for all of these amounts
  water-jugs draw A B C [X]           an SVG of the states, and of the plan to X
                                      or to --to GOAL
  water-jugs bench [A B C | FILE]     time the solvers on this machine, on
                                      seeded triples or on your own

Options:
  --count           print how many amounts, pours, steps or triples there are
  --contains X      print yes or no: is X one of the amounts?
  --solver NAME     use only this solver: table, bfs or arithmetic
  --columns LIST    which columns of FILE hold the three numbers: places from 1,
                    such as 2,3,1, or names from its header
  --to GOAL         three amounts, such as 0,4,4, with _ for any amount; or one
                    amount, for any jug. Repeat it for any of several goals.
  --in JUG          the jug, A or B, that must hold a riddle's X
  --max-capacity N  the largest jug that find may use
  --top N           how many triples find prints (default 10)
  --seconds N       how long bench takes (default 10)
  --all             make bench print every workload, with spreads and bars
  --json            print one JSON object for each puzzle, triple or benchmark
  -h, --help        print this help
  -V, --version     print the version

Examples:
  water-jugs 8 9 10                   prints 1 2 8 9 10
  water-jugs 8 9 10 --contains 3      prints no
  water-jugs puzzles.csv --count
  water-jugs plan 3 5 8 --to 0,4,4
  water-jugs riddle 3 5 4
  water-jugs find 15 25 40 60
  water-jugs draw 3 5 8 4 > wine.svg

Limits:
  A capacity, and A + B in a riddle, is from 1 to 18446744073709551615.
  A list has at most 100,000,000 amounts or pours. --count has no such limit.
  For --to and --solver bfs, min(A, C) and min(B, C) are at most 10,000,000.
  For draw, they are at most 200. For find, all three jugs are.
  A line of input is at most 1 MiB, and has at most 16,384 columns.

Exit status: 0 if all went well; 1 if a goal cannot be reached, in any row, or
find has no match; 2 for bad input, bad usage, too little memory or a failed
write. A line of input that is in doubt is refused, with the cause and the cure.
";
