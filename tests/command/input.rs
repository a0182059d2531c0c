//! An example for each rule about files. `tables.rs` has their combinations.

use std::{fs, path::Path};

use crate::{Outcome, command, pipe};

const BOTH_ANSWERS: &str = "1 2 8 9 10\n5 6 7 8 9 10\n";

const SAME_TWO_PUZZLES: &[&str] = &[
    // Line ends and empty rows
    "8 9 10\r\n2 5 10\r\n\x1a",
    "8 9 10\r2 5 10\r",
    "\n  8\t9\t\t10 \n\n2  5  10",
    "\u{feff}A,B,C\r\n8,9,10\r\n,,\r\n\"\",\"\",\"\"\r\n2,5,10\r\n",
    // Counts and endings
    "8 9 10\n2 5 10\n以上",
    "A B C\n8 9 10\n2 5 10\n2 rows\nPage 1 of 1\n",
    "n A B C\nx 8 9 10\ny 2 5 10\n2 rows in set (0.00 sec)\n",
    "2\n8 9 10\n2 5 10\n0\n",
    "A,B,C\n8,9,10\n2,5,10\n(2 rows)\nA,B,C\n",
    "2 #n\n8 9 10\n2 5 10\n",
    "\u{feff}# mine\n2 # puzzles\n\n# here\n8\n9\n\n10 2\n5 10",
    "2,,\n8,9,10\n2 5 10 # the last\n",
    "2024\nA,B,C\n8,9,10\n2,5,10\n",
    "8 9 10\n2 5 10\n0 0 0\n\n",
    "a|b|c\n8|9|10\n2|5|10\n(2 rows)\nTime: 0.3 ms\n",
    // Separators and quotes
    "5\" pipe,A,B,C\nx,8,9,10\ny,2,5,10\n",
    "(8, 9, 10)\n[2,5,10]\n",
    "[[ 8  9 10]\n [ 2  5 10]]\n",
    "[\n  [8, 9, 10],\n  [2, 5, 10]\n]\n",
    "name,A,B,C\n#1,8,9,10\n#2,2,5,10\n",
    "|id|A|B|C|price\n|-|-|-|-|-\n1|8|9|10|7\n|2|2|5|10\n",
    "id | A | B | C | n\n--|--|--|--|--\n| 1 | 8 | 9 | 10\n  | 2 | 2 | 5 | 10 | 7\n",
    "  | id | A | B | C | n |\n  |-|-|-|-|-|\n  | 1 | 8 | 9 | 10 |\n 2 | 2 | 5 | 10\n",
    "id | A | B | C\n--|--|--|--\n  | 1 | 8 | 9 | 10\n2 | 2 | 5 | 10 |\n",
    "A|B|C\n-|-|-\n|8|9|10\n2 5 10\n",
    "\"n | A | B | C\n-|-|-|-\na, b, \"c | 8 | 9 | 10\n\" | 2 | 5 | 10\n",
    "# | A | B | C\n--+---+---+--\n1 | 8 | 9 | 10\n2 | 2 | 5 | 10\n",
    "# | C | A | B |\n10 8 9\n10 2 5\n",
    "┏━━━┳━━━┳━━━┓\n┃ C ┃ A ┃ B ┃\n║ 10 ║ 8 ║ 9 ║\n│ 10 ┆ 2 ┆ 5 │\n",
    "A,B,C,note\n8,9,10,\"red; clean;\"\n2,5,10,\"fill 3 of 5\nthen 2 of 8\"\n",
    "n\tA\tB\tC\nx, \"big\t8\t9\t10\n5 \"pipe\t2\t5\t10\n",
    "x #1,\"a\nb\",A,B,C\n1,2,8,9,10\n1,2,2,5,10\n",
    "\"# n\" A B C\n\"a\nb\" 8 9 10\n\"a # b\" 2 5 10 # a, \"b\n",
    "A B C n\n8 9 10 \"a, b, c\nd\"\n2 5 10 \"x\"\n",
    "8,0;9,00;10\n'2; 5 ;10;;\n",
    "\"A\",\"B\",\"C\"\n\"8\",\"9\",\"10\"\n“2”, \" 5 \",\"10\"\n",
    "n,A,B,C\n\"big\" jug,8,9,10\nx,2,5,10\n",
    "A,B,C,is a sample\n8,9,10,\"yes, \"\"the\"\"\n\nweek 1\"\n2,5,10\n",
    "name,qty,A,B,C,note\n水壶，大,3,8,9,10,\n壶、小,4,“2”,５,10,ok\n",
    "```\n| C | A | B |\n|---|--:|---|\n| 10 | 8 | 9 |\n| 10 | 2 | 5 |\n```\n",
    "| i\\|d | A | B | C |\n|-|-|-|-|\n| x\\|7 | 8 | 9 | 10 |\n| \" | 2 | 5 | 10 |\n",
    " n | A | B | C\n---+---+---+---\n   | 8 | 9 | 10\n 2 | 2 | 5 | 10\n",
    // Numbers
    "8.0,9.0,10.0\n002,+5,10.\n",
    "8\u{a0}9\u{a0}10\n２\u{3000}５\u{3000}１０\n",
    "٨،٩،١٠\n\u{200e}२ 𝟓 ১০\u{200b}\n",
    "8.000000000000000000e+00 9.0E+00 1.000000000000000000e+01\n20e-1;5,00e0;1e+01\n",
    // Comments and titles
    "# a big list\n8 9 10\n2 5 10\n",
    "n A B C\nx 8 9 10\n## Hard\ny 2 5 10\n",
    "A,B,C\n8,9,10\n#3,5,8\n2,5,10\n",
    "Water jug puzzles\njugs (in litres)\n# A and B\n# A B N\n8 9 10\n2 5 10\n",
    "Format: A B C\n8 9 10\n2 5 10\n",
    "Jugs A, B and C\nSaved on 1 March by me\nA,B,C\n8,9,10\n2,5,10\n",
    "2 jug puzzles\nSheet1\n表 1\nSaved 2024-03-01 12:30\n8 9 10\n2 5 10\n",
    "2024-12-01 # saved today\n8 9 10\n2 5 10\n",
    "Easy\n8 9 10\n\nHard\nPour from C into A or B\n2 5 10\n",
    "n A B C\nx 8 9 10\n\nWeek 3\ny 2 5 10\n",
    "x,y,z\n8,9,10\n,,\nHard,,\nx,y,z\n2,5,10\n",
    "A,B,C\n8,9,10\n## 2. Hard\n2,5,10\n",
    "The \"big ones\nA,B,C\n8,9,10\n2,5,10\n",
    "# Pour from C into A or B\n8 9 10\n# C = A + B in most\n2 5 10\n",
    "C = A + B\n# from a book by C. B. Smith\n8 9 10\n2 5 10\n",
    "# id A B C\n8 9 10\n2 5 10\n",
    "2024-12-01\n# id C A B\n# C is full, A and B are not\n1 10 8 9\n2 10 2 5\n",
    "2024\n# id A B C\n1 8 9 10\n# id C A B\n2 10 2 5\n",
    "# id A B C\n1 8 9 10\n# A B C again\n2 2 5 10\n",
    "#TODO 3 5\n8 9 10 # the first, of \"two\n# 1 2 3\n#A/B test\n2 5 10 #OK!\n",
    "# Jugs A B C in litres\n# some plain words\n8 9 10\n2 5 10\n",
    "Jug C, Jug A, Jug B\n10, 8, 9\nA (small), B (medium), C (big)\n2, 5, 10\n",
    "A list of jugs\nWeek 3\n8 9 10\nWeek 3\n2 5 10\n",
    "2024 puzzles\n2024-12-01\nTable 1: jugs A, B, C\nC,A,B\n10,8,9\n10,2,5\n",
    // Headers, and files that were joined
    ",A,B,C,note\n0,8,9,10\n1,2,5,10\n",
    "A\tB\tC\t\n8\t9\t10\n2\t5\t10\n",
    "Jug A,Jug B,Jug C,Amounts in C\n8,9,10,5\n2,5,10,6\n",
    "Size of jug C in litres,Size of jug A in litres,Size of jug B in litres\n10,8,9\n10,2,5\n",
    "Goal A,Goal B,Goal C,A,B,C,A+B\n1,2,3,8,9,10,17\n1,2,3,2,5,10,7\n",
    "Año,A (l),B (l),C (l)\n2024,8,9,10\n2025,2,5,10\n",
    "id,Large (C),Small (A),Medium (B)\n1,10,8,9\n2,10,2,5\n",
    "Full jug C,Jug A,Jug B\n10,8,9\n10,2,5\n",
    "Full (C < A + B),A,B\n10,8,9\n10,2,5\n",
    "2023,2024,2025,C,A,B\n1,2,3,10,8,9\n1,2,3,10,2,5\n",
    "\"C, full\",A,B\n10,8,9\n10,2,5\n",
    "n, C (full), A, B\nx, 10, 8, 9\ny, 10, 2, 5\n",
    "# C is full at the start, A is empty, B is empty\n8 9 10\n2 5 10\n",
    "JugC,JugA,JugB\n10,8,9\n10,2,5\n",
    "물통C,물통A,물통B\n10,8,9\nthe end\n\u{feff}B (m3);A (m3);C (m3)\n5;2;10\n",
    "\"Jug C\n(l)\",\"Jug A\n(l)\",\"Jug B\n(l)\"\n10,8,9\n10,2,5\n",
    "jug1,jug2,jug3\n8,9,10\njug1,jug2,jug3\n2,5,10\n",
    "C A B # the order\n10 8 9\n10 2 5\n",
    "# Jug C,Jug A,Jug B\n10,8,9\n# A,B,C\n2,5,10\n",
    "#,C,A,B\n1,10,8,9\n2,10,2,5\n",
    "A,B,C,\n8,9,10\n2,5,10,check this\n",
    "n,A,B,C\nTotal,8,9,10\nx,2,5,10\nTotal,10,14,20\n",
    "n,A,B,C\nx,8,9,10\nn,A,B,C\ny,2,5,10\nTotal,2,5,10\n",
    "Jug A,Jug B,Jug C,A+B,A-B\n8,9,10,17,1\n2,5,10,7,3\n",
    "Jug A,Jug B,Jug C,Plan B\n8,9,10,x\n2,5,10,y\n",
    "Cost A,Cost B,C,A,B\n1,2,10,8,9\n1,2,10,2,5\n",
    // Names with digits
    "C1,A1,B1\n10,8,9\nC1,A1,B1\n10,2,5\n",
    "Jug3 (C),Jug1 (A),Jug2 (B)\n10,8,9\n10,2,5\n",
    "C,q7,A,q8,B,q9\n10,x,8,x,9,x\n10,x,2,x,5,x\n",
    "A,B,C\n8,9,10\nC (max 200),q1,A,q2,B\n10,x,2,x,5\n",
    "A,B,C\n8,9,10\nC,A,q1,B,q2\n10,2,x,5,x\n",
    "A,B,C\n8,9,10\nC,q1,A,B,q2\n10,x,2,5,x\n",
    "# C (max 30),A (max 10),B (max 20)\n10,8,9\n10,2,5\n",
    "| C (30) | A (10) | B (20) |\n|-|-|-|\n| 10 | 8 | 9 |\n| 10 | 2 | 5 |\n",
    "8 9 10\n#A:3 B:5 C:8\n2 5 10\n",
    // Spaces
    "n A B C\n7 7 big jug 8 9 10\nx 2 5 10\n",
    "A B C note\n8 9 10 easy\n2 5 10 big one 7\n",
    "   name  A  B   C\n0  wine  8  9  10\n1  milk can  2  5  10\n",
    "n A B C\nx 8 9 10 #was 1 2 3\nx 2 5 10 # was 1 2 3\n",
    "C A B #order\n10 8 9\n10 2 5\n",
    "A B C #pours\n8 9 10 7\n2 5 10 7\n",
    "n A B C \nbig jug 8 9 10 \nx  2 5 10\n",
    "A B n id C\n8 9 7 #1 10\n2 5 7 8 10\n",
    "# Pour from jug C into jug A and jug B\n8 9 10\n2 5 10\n",
    "Small (A) Medium (B) Large (C)\n8 9 10\n2 5 10\n",
    "# Pour the big one (C) into A or B\n# C, A is empty like B\n8 9 10\n2 5 10\n",
    "Jug A Jug B Jug C\n8 9 10\n2 5 10\n",
    "Name      C  A  B  note\nPuzzle 1  10  8  9  x\nPuzzle 2  10  2  5  y\n",
    "\"A\" \"B\" \"C\" \"note\"\n\"1\" 8 9 10 \"\"\n\"2\" 2 5 10 NA\n",
];

/// The input, the line that is refused, and the cause.
const REFUSED: &[(&str, u32, &str)] = &[
    // Numbers
    ("8;9,5;10\n", 1, r#"jug B: "9,5" is not a whole number"#),
    ("8 9 1O\n2 5 10\n", 1, r#"jug C: "1O" is not a whole number"#),
    ("8 9 1.23457E+11\n", 1, "may have been rounded"),
    ("8 9 1E+05\n", 1, "may have been rounded"),
    ("8 9 9.007199254740992000e+15\n", 1, "may have been rounded"),
    ("8 9 1.05e+01\n", 1, "use a smaller unit"),
    ("8 9 1e+999\n", 1, "not a whole number"),
    ("8 −9 10\n", 1, "is negative"),
    ("8 9 10\n2 5 18446744073709551626\n", 2, "too large"),
    ("8 9 10\n8 1,200\n", 2, "ambiguous"),
    ("8 1\u{202f}200\n", 1, "ambiguous"),
    ("8;9;1.000\n", 1, "ambiguous"),
    // Damaged rows
    ("A,B,C\n8 9 10\ntwo five 10\n", 3, "\"two\" is not"),
    ("# A, B and C\n8 9\n", 2, "expected 3 cells"),
    ("A,B,C,x,y,z\n8,NA,10,p,q,r\n", 2, "\"NA\" is not"),
    ("8 9 10\n2\n", 2, "found 1"),
    ("8 9 # the first\n2 5 10\n", 1, "found 2"),
    ("8 9 10\n2 x 10 # the last one\n", 2, "\"x\" is not"),
    ("3,5\n", 1, "expected 3 cells, but found 2"),
    ("n A B C\nx 8 9 10\n3;5\n", 3, "expected 4 cells, but found 2"),
    ("n;A;B;C\nx;8;9;10\n3,5\n", 3, "expected 4 cells, but found 1"),
    ("8 9 10\n2 5,0 10 7\n", 2, "found 4"),
    ("n | A | B | C | pours\n--|--|--|--|--\n | 1 | 8 | 9 | 10\n", 3, "may end an empty one"),
    ("8 9 10\n2 litres 5 litres 10 litres\n", 2, "found 6"),
    ("A B C\n8 9 10\ntwo five 10\n", 3, "\"two\" is not"),
    ("n\t\tA\tB\tC\tpours\nWine barrel\t8\t9\t10\t7\n", 2, "expected 6 cells"),
    ("A B C note\n8 9 1 200 l\n", 2, "spaces do not show"),
    ("(8, 9, 10\n", 1, "jug A"),
    ("n,A,B,C\n#3,5,8\n", 2, "jug C is empty"),
    ("n,A,B,C\nx,8,9,10\n#y 3 5 8\n", 3, "found 1"),
    ("# id C A B\n1 NA 8 9\nA,B,C\n2,5,10\n", 2, "\"NA\" is not"),
    ("8 9 10\nl0 12\n", 2, "found 2"),
    ("8 9 10\nA=2 B=5\n", 2, "found 2"),
    ("8 9 10\n2ml 5ml\n", 2, "found 2"),
    ("n A B C\nx 8 9 10\nwine 2\n", 3, "found 2"),
    ("n A B C\nx 8 9 10\n\nbig jug 2 5\n", 4, "\"jug\" is not"),
    ("### 1O 12\n8 9 10\n", 1, "\"###\" is not"),
    ("8,9,10\n-,-,-\n", 2, "\"-\" is not"),
    ("8 9 10\n\n2 5 10\nfailed\n2 5 10\n", 4, "found 1"),
    ("| 8 | 9 | 10 |\n|  |\n| failed |\n| 2 | 5 | 10 |\n", 3, "found 1"),
    ("8 9 10\n\nOrder: C A B\n10 2 5\n", 3, "may give the order"),
    ("A B C n\n8 9 10 \"x\n2 5 10 y z\"\n", 2, "would swallow a line"),
    ("8 9 10\nA=2,B=5,C=\n", 2, "is not a whole number"),
    ("n  A  B  C\n\"  8  9  10\n\"  2  5  10\n", 2, "would swallow a line"),
    ("A,B,C,n\n8,9,10,\"\n2,5,10,x\"\n", 2, "would swallow a line"),
    ("n,A,B,C,m\n\"a,b\",8,9,10,\"\nx\",2,5,10,y\n", 2, "would swallow a line"),
    ("n,A,B,C\n\"big,8,9\n\"small,2,5,10\n", 2, "quote is not closed"),
    ("8 #N/A 10\n2 5 10\n", 1, "expected 3 cells"),
    ("8 9 10\r\n\r\n2 5\r\n", 3, "found 2"),
    ("8 9 10\n2,,10\n", 2, "jug B is empty"),
    ("NA,9,10\n2,5,10\n", 1, r#""NA" is not"#),
    ("#REF!,#REF!,#REF!\n8,9,10\n", 1, r##""#REF!" is not"##),
    ("8 9 10\n#N/A 9 10\n", 2, r##""#N/A" is not"##),
    ("n,A,B,C\nx,8,9,10\nspare,,,12\n", 3, "jug A is empty"),
    ("n,A,B,C\nx,8,9,10\nspare,x,,\n", 3, r#""x" is not"#),
    ("n,A,B,C\nx,8,9,1,200\n", 2, "expected 4 cells, but found 5"),
    ("A,B,C,n\n8,9,10,7\n2,5,10\n", 3, "expected 4 cells, but found 3"),
    ("name   A  B  C   note\nset 1  8  9  10\n", 2, "expected 5 cells, but found 4"),
    ("n A B C\nset 1 8 9 10\n", 2, "spaces do not show"),
    ("n A B C\nset 1  8  9\n", 2, "spaces do not show"),
    ("A B C\nn A B C m\nset 1 8 9 10\n", 3, "spaces do not show"),
    ("\"A\" \"B\" \"C\"\n7 8 9 10\n", 2, "found 4"),
    ("A B C\n\"x\" 8 9 10\n", 2, "found 4"),
    ("n A B C\n8 9 10\n", 2, "found 3"),
    ("A B n id C\nk 120 y z q\n8 9 7 7 10\n", 2, "spaces do not show"),
    ("8,9,\"10\n2,5,10\n", 1, "quote is not closed"),
    ("n,A,B,C\n\"big,8,9,10\n\"small,2,5,10\n", 2, "quote is not closed"),
    // A number beside each name
    ("{\"A\":8,\"B\":9,\"C\":10}\n{\"A\":2,\"B\":5,\"C\":10}\n", 1, "write the numbers alone, or"),
    ("A:0 B:1 C:2\n2 5 10\n", 1, "write the numbers alone, or"),
    ("A(8) B(9) C(10)\n2 5 10\n", 1, "write the numbers alone, or"),
    ("A:5 B:5 C:5\nA:5 B:5 C:5\n", 1, "write the numbers alone, or"),
    ("A: 8L B: 9L C: 10L\n2 5 10\n", 1, "write the numbers alone, or"),
    ("A=8, B=9, C=10\n", 1, "write the numbers alone, or"),
    ("A,8,B,9,C,10\n2,5,10\n", 1, "write the numbers alone, choose"),
    ("8 9 10\nA,2,B,5,C,10\n", 2, "write the numbers alone, or"),
    ("8 9 10\nA:5 B:5 C:5\n2 5 10\n", 2, "write the numbers alone, or"),
    ("A,B,C\n８A,９B,１０C\n", 2, "write the numbers alone, or"),
    ("{\"A\":8,\"B\":9,\"C\":10}\n{\"A\":2,\"B\":5,\"C\":null}\n", 1, "write the numbers alone"),
    ("{\"A\":8,\"note\":\"a b\",\"B\":9,\"C\":10}\n", 1, "write the numbers alone"),
    ("8 9 10\n2L A 5L B 10L C\n", 2, "write the numbers alone"),
    ("A,NA,B,9,C,10\n2,5,10\n", 1, "does not name"),
    ("8 9 10\nA,NA,B,5,C,10\n", 2, "does not name"),
    // Counts, titles and endings
    ("# C is the biggest, A, B\n10,8,9\n", 1, "may give the order"),
    ("# Order: C, A and B\n10 8 9\n", 1, "may give the order"),
    ("A,B (l),C (l),Goal A,Goal B,Goal C\n8,9,10,1,2,3\n", 1, "has two sets of names"),
    ("Full Small Medium\n10,8,9\n", 1, "does not name A, B and C"),
    ("Full jug1 jug2\n10,8,9\n", 1, "does not name A, B and C"),
    ("N a b\n10,8,9\n", 1, "does not name A, B and C"),
    ("Full,small,medium\n10,8,9\n", 1, "does not name A, B and C"),
    ("(full),(small),(medium)\n10,8,9\n", 1, "does not name A, B and C"),
    ("Jug 3,Jug 1,Jug 2\n10,8,9\n", 1, "does not name A, B and C"),
    ("8,9,10\nfull,small,medium\n10,2,5\n", 2, "does not name A, B and C"),
    ("A,B,Jug C (full at start),Amount in C\n8,9,10,2\n", 1, "does not name A, B and C"),
    ("Jug A,Jug B,Full jug,Goal C\n8,9,10,2\n", 1, "does not name A, B and C"),
    ("Small A,Medium B,Full jug,Amount in C\n8,9,10,2\n", 1, "does not name A, B and C"),
    ("Jug A,Jug B,Jug C,Goal A,Goal B,Goal C\n8,9,10,2\n", 1, "has two sets of names"),
    ("JugA,JugB,Full jug,GoalA,GoalB,GoalC\n8,9,10,1,4,3\n", 1, "has two sets of names"),
    ("GoalA,GoalB,GoalC,JugA,JugB,JugC\n1,4,3,8,9,10\n", 1, "has two sets of names"),
    ("Small A,Medium B,Full,Goal A,Goal B,Goal C\n8,9,10,1,4,3\n", 1, "has two sets of names"),
    ("Small A,Medium B,Large C,GoalA,GoalB,CostA,CostB\n8,9,10\n", 1, "has two sets of names"),
    ("# Order: C, A, and B\n10 8 9\n", 1, "may give the order of A, B and C"),
    ("# Order: JugC JugA JugB\n10 8 9\n", 1, "may give the order of A, B and C"),
    ("# Order: Jarra C Jarra A Jarra B\n10 8 9\n", 1, "may give the order of A, B and C"),
    ("# Order: C (full) A B\n10 8 9\n", 1, "may give the order of A, B and C"),
    ("# A B C\n8 9 10\n# now C A B\n10 2 5\n", 3, "may give the order"),
    ("8 9\n# A, B and C\n2 5 10\n", 1, "found 2"),
    ("8 9\n# A, B and C\n", 1, "found 2"),
    ("# id A B C\n1 NA 9 10\n# A, B and C\n2 2 5 10\n", 2, "\"NA\" is not"),
    ("2\n8 9 10\n", 1, "was taken for a count, but does not match"),
    ("1\n8 9 10\n2 5 10\n", 1, "was taken for a count, but does not match"),
    ("1\n8 9 10 2\n", 1, "was taken for a count, but does not match"),
    ("8\n9\n10\n", 1, "8 was taken for a count"),
    ("1\n2\n3\n", 1, "or put each puzzle on one line"),
    ("Jug A,Jug B,Jug C,Left in A,Left in B\n8,9,10,1,1\n", 1, "has two sets of names"),
    ("Jug A  Jug B  Jug C  Left in A  Left in B\n8  9  10  1  1\n", 1, "has two sets of names"),
    ("2024 12 puzzles\n8 9 10\n", 1, "start the line with \"# \""),
    ("Some words\n", 1, "ends without a row"),
    ("8 9 10\n0 0 0\n2 5 10\n", 2, "capacity zero"),
    ("8 9 10\nthe end\n2 5 10\n", 2, "found 2"),
    ("n,A,B,C\nx,8,9,10\nTotal,8,9,10\ny,2,5,10\n", 3, "may be a total"),
    ("# small,medium,large\n8,9,10\n", 1, "does not name A, B and C"),
    ("data,B,C\n1,8,9\n", 1, "does not name A, B and C"),
];

/// Each is refused with the advice to choose the columns. These then give the two answers.
const CURED: &[(&str, &str)] = &[
    ("name A B C\n#1 8 9 10\n#2 2 5 10\n", "2,3,4"),
    ("# Order: C A B\n10 8 9\n10 2 5\n", "2,3,1"),
    ("Large (C) Small (A) Medium (B)\n10 8 9\n10 2 5\n", "2,3,1"),
    ("# Large [C] Small [A] Medium [B]\n10 8 9\n10 2 5\n", "2,3,1"),
    ("C full, A empty, B empty\n8,9,10\n2,5,10\n", "1,2,3"),
    ("x,8,9,10\ny,2,5,10\n", "2,3,4"),
    ("A: 8 B: 9 C: 10\nA: 2 B: 5 C: 10\n", "2,4,6"),
    ("id,A,B,C\n1,8,9,10,\n2,2,5,10,\n", "2,3,4"),
    ("A B C\nx 8 9 10\ny 2 5 10\n", "2,3,4"),
    ("Jug A,Jug B,Jug C,Cost A,Cost B\n8,9,10,1,1\n2,5,10,1,1\n", "1,2,3"),
    ("| 1 | 8 | 9 | 10 |\n| 2 | 2 | 5 | 10 |\n", "2,3,4"),
];

#[test]
fn input_as_people_have_it_gives_the_clean_answers() {
    for text in SAME_TWO_PUZZLES {
        let outcome = pipe("", text);
        let found = (outcome.code, &*outcome.out, &*outcome.err);
        assert_eq!(found, (Some(0), BOTH_ANSWERS, ""), "{text:?}");
    }
}

#[test]
fn a_refusal_names_the_file_the_line_and_the_cause() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("refused puzzles.csv");
    for (text, line, cause) in REFUSED {
        fs::write(&path, text).unwrap();
        let outcome = Outcome::of(command("").arg(&path).spawn().unwrap());
        let place = format!("water-jugs: {}, line {line}: ", path.display());
        assert!(outcome.err.starts_with(&place), "{text:?} gave {outcome:?}");
        assert!(BOTH_ANSWERS.starts_with(&outcome.failure(2, cause)), "{text:?}");
    }
}

#[test]
fn input_with_nothing_but_comments_has_no_answers() {
    for text in ["", "\n# none yet\n"] {
        assert_eq!(pipe("", text).success(), "");
    }
}

#[test]
fn every_word_for_a_missing_value_keeps_its_row_from_being_skipped() {
    for word in ["NA", "n/a", "<NA>", "null", "None", "?", "-", "NaN", "#REF!"] {
        pipe("", format!("n,A,B,C\nx,8,9,10\n,{word},,\n")).failure(2, "line 3: jug A");
    }
}

#[test]
fn every_mark_and_every_bar_parts_cells() {
    for mark in ["\t", ";", ",", "|", "，", "│", "┃", "║", "┆"] {
        let text = "n,C,A,B\nbig one,10,8,9\n,10,2,5\n".replace(',', mark);
        assert_eq!(pipe("", text).success(), BOTH_ANSWERS, "{mark}");
    }
}

#[test]
fn only_a_label_that_starts_as_one_makes_the_sums_a_total() {
    let answers = |last_row: &str, between: &str| {
        let rows = ["n A B C", "x 8 9 10", "y 2 5 10"].map(|row| row.replace(' ', between));
        pipe("--count", rows.join("\n") + "\n" + last_row).success().lines().count()
    };
    for label in
        ["Total", "totals:", "Grand Total", "**SUM**", "All (l)", "Total Result", "Sum of litres"]
    {
        assert_eq!(answers(&format!("{label},10,14,20"), ","), 2, "{label}");
        assert_eq!(answers(&format!("{label} 10 14 20"), " "), 2, "{label}");
    }
    for row in [
        "all-purpose,10,14,20",
        "Totality,10,14,20",
        "no total,10,14,20",
        "Gesamt,10,14,20",
        "Total,10,14,21",
        "z,10,14,20 #,all",
    ] {
        assert_eq!(answers(row, ","), 3, "{row}");
    }
    assert_eq!(answers("all purpose 10 14 20", " "), 3);
}

#[test]
fn the_advice_of_a_refusal_works() {
    for (text, columns) in CURED {
        assert_eq!(pipe("", text).failure(2, "choose the columns with --columns"), "");
        let outcome = pipe(&format!("--columns {columns}"), text);
        assert_eq!(outcome.success(), BOTH_ANSWERS, "{text:?}");
    }
}

#[test]
fn columns_are_not_advised_where_they_cannot_help() {
    for (option, text) in [
        ("", "id,A,B,C\n1,NA,9,10\n"),
        ("", "8 9 10\n1 2 5 10\n"),
        ("", "NA 9 10\n"),
        ("--columns 2,3,4", "1,NA,9,10\n"),
        ("--columns 2,3,4", "8 9\n"),
        ("--columns 2,3,4", "x,8,9,10\n2,5,10\n"),
        ("--columns 1,2,3", "A,B,C\n8,x,10,7\n"),
        ("", "A B C\n8 x 10 # the first\n"),
        ("", "id,A,B,C\n1,8,9,10\n2,2,5,10,\n"),
        ("", "|A|B|C|\n|-|-|-|\n|1|8|9|10|\n"),
    ] {
        pipe(option, text).failure(2, "; mend it, or start the line with");
    }
}

#[test]
fn a_place_that_the_first_row_lacks_is_named() {
    for text in ["8,9,10\n", "8 9 10\n", "A,B,C\n8,9,10\n", "|A|B|C|\n|-|-|-|\n|8|9|10|\n"] {
        let outcome = pipe("--columns 1,2,4", text);
        assert!(outcome.err.ends_with(" has only 3; mend one of them\n"), "{outcome:?}");
        outcome.failure(2, "--columns asks for cell 4, but ");
    }
}

#[test]
fn a_first_row_that_is_wider_than_its_header_is_told_how_columns_are_counted() {
    for option in ["", "--columns A,B,C"] {
        let advice = "but found 5 in \"1,8,9,10,\"; mend it, choose the columns with --columns, which \
            counts the cells of the row, or";
        pipe(option, "id,A,B,C\n1,8,9,10,\n").failure(2, advice);
    }
}

#[test]
fn with_chosen_columns_a_first_row_with_units_or_words_is_no_title() {
    for (columns, above, row) in [
        ("A,B,C", "n,A,B,C\n", "wine,8L,9L,10L"),
        ("A,B,C", "n,A,B,C\n", "wine,8L,,"),
        ("2,3,4", "n,A,B,C\n", "wine,x8,x9,x10"),
        ("2,3,4", "n,x,y,z\n", "big red wine,~8,~9,"),
        ("2,3,4", "n,x,y,z\n", "wine,x:8,y:9,z:10"),
        ("2,3,4", "", "wine,8L,9L,10L"),
        ("2,3,4", "n,x,y,z\n", "wine,8 l,,"),
        ("2,3,4", "n,x,y,z\n", "wine,8/9/10,,"),
        ("2,3,4", "", "wine,jug 5,jug 6,jug 7"),
        ("2,3,4", "n,A,B,C\n", "1,later,later,later"),
        ("A,B,C", "n,A,B,C\n", "1,later,later,later"),
        ("2,3,4", "n,A,B,C\n", "big,old,red,wine,8L,9L,10L"),
    ] {
        let outcome = pipe(&format!("--columns {columns}"), format!("{above}{row}\nmilk,3,5,8\n"));
        outcome.failure(2, &format!("line {}: jug A: ", above.lines().count() + 1));
    }
}

#[test]
fn with_places_a_header_of_words_that_are_numbered_in_turn_is_skipped() {
    let read =
        |above, header| pipe("--columns 2,3,4", format!("{above}{header}\nx,8,9,10\ny,2,5,10\n"));
    let (titles, naming_title) = (["", "Jugs\n", "Jugs,,,\n"], "Table 1: jugs A, B, C\n");
    for header in [
        "n,Jug 1,Jug 2,Target",
        "n,jug1,jug2,target",
        "n,col_2,col_0,col_1",
        "n,Jug １ (m3),Jug ２ (m3),Full",
        "n,Jug 0 (A),Jug 1 (B),Jug 2 (C)",
        "V1,V2,V3,V4",
        "2024,x 1,x 2,y",
    ] {
        for above in titles.into_iter().chain([naming_title]) {
            assert_eq!(read(above, header).success(), BOTH_ANSWERS, "{above}{header}");
        }
    }
    for above in titles {
        assert_eq!(read(above, "n,Small 1,Large 2,Target").success(), BOTH_ANSWERS, "{above}");
    }

    read("n,A,B,C\n", "wine,small 1,large 2,full 3").failure(2, "line 2: ");
    read("x,8,9,10\n", "wine,jug 1,jug 2,jug 3").failure(2, "line 2: ");
    for row in [
        "wine,1 litre,2 litres,3 litres",
        "wine,jug 1,jug 2,3 litres",
        "wine,jug 1,jug 2",
        "wine,jug 2,jug 3,jug 4",
        "wine,jug 1,jug 2,jug 4",
        "wine,jug1:8,jug2:9,jug3:10",
        "wine,x:1,y:2,z:",
    ] {
        read("Jugs,,,\n", row).failure(2, "line 2: ");
    }
    read("n,A,B,C\n", "wine,about 1,some,more").failure(2, "line 2: ");
}

#[test]
fn with_places_a_header_of_words_clears_only_prose_above_it() {
    let read = |option, above| pipe(option, format!("{above}\n8,9,10\n2,5,10\n"));
    for above in [
        "Exported 12 March 2024\nsmall,medium,large",
        "Exported 12 March 2024\n\nPage 1 of 2\nJug1 (A),Jug2 (B),Jug3 (C)",
    ] {
        assert_eq!(read("--columns 1,2,3", above).success(), BOTH_ANSWERS, "{above}");
    }
    for above in [
        "3,5,x\nsmall,medium,large",
        "Exported 12 March 2024\n3,5,x\nsmall,medium,large",
        "3,5,x\nExported 12 March 2024\nsmall,medium,large",
        "big 3 5 jugs\nSome more words",
    ] {
        read("--columns 1,2,3", above).failure(2, "line 1: ");
    }
    read("", "Order: C A B\nx,y,z").failure(2, "line 1: ");
}

#[test]
fn the_user_can_choose_the_columns() {
    for (columns, text) in [
        ("2,3,1", "A,B,C\n10,8,9\n10,2,5\n"),
        ("2,3,4", "n,A,B,C\n1;2;3;4;5,8,9,10\nx,2,5,10\n"),
        ("2,3,4", "|n|x|y|z\n|-|-|-|-\n1|8|9|10\n|2|2|5|10|\n"),
        ("2,3,1", "Jug 3,Jug 1,Jug 2\n10,8,9\n10,2,5\n"),
        ("3,4,5", "2023,2024,x,y,z\n1,1,8,9,10\n1,1,2,5,10\n"),
        ("4,5,6", "2022,2023,2024,small,medium,large\n1,1,1,8,9,10\n1,1,1,2,5,10\n"),
        ("1,2,3", "A B C 2023 2024\n8 9 10 1 1\n2 5 10 1 1\n"),
        ("3,4,5", "7 \"a\nb\" 8 9 10\n7 \"x\" 2 5 10\n"),
        ("1,2,3", "Some long title here\n8 9 10 # the first\n2 5 10\n"),
        ("2,3,4", "Two words\nJugs 2024\nx 8 9 10\nbig one 2 5 10\n"),
        ("2,3,4", "Three plain words\nJugs 2024\nx 8 9 10\nbig one 2 5 10\n"),
        ("2,3,4", "2024-12-01\nx,8,9,10\ny,2,5,10\n"),
        ("2,3,4", "set 1  8  9  10\nset 2  2  5  10\n"),
        ("4,2,5", "x y;9;1,5;8;10;z\n;5;;2;10\n"),
        ("2,3,4", "2024 jug puzzles\nid,x,y,z\n1,8,9,10\n2,2,5,10\n"),
        ("2,3,4", "n,A,B,C\n,m3,m3,m3\nWeek3\nx,8,9,10\ny,2,5,10\n"),
        ("2,3,4", "n,d10,d20,30l\nx,8,9,10\ny,2,5,10\n"),
        ("1,2,3", "Saved 2024-03-01 12:30\n8 9 10\n2 5 10\n"),
        ("2,3,4", "Jugs A, B and C\n2024,small,medium,large\nx,8,9,10\ny,2,5,10\n"),
        ("1,3,5", "small  2023  medium  2024  large\n8  x  9  x  10\n2  x  5  x  10\n"),
        ("A10,B20,C30", "A10,B20,C30\n8,9,10\n2,5,10\n"),
        ("2,3,4", "n,x,y,z\nk,8,9,10\nn,x,y,z\nm,2,5,10\nTotal,2,5,10\n"),
        ("2,3,4", "|n|x|y|z|\n|-|-|-|-|\n|k|8|9|10|\n|m|2|5|10|\n|-|-|-|-|\n|Total|10|14|20|\n"),
        ("small,medium,large", "Taken 2026-12-01\nLarge,n,Small,Medium\n10,x,8,9\n10,y,2,5\n"),
    ] {
        assert_eq!(pipe(&format!("--columns {columns}"), text).success(), BOTH_ANSWERS);
    }
    pipe("--columns 2,3,4", "x,,9,10\ny,2,5,10\n").failure(2, "line 1: the capacity of jug A");
    pipe("--columns 2,3,4", "id,x,y,z\nk,,,10\nk,8,9,10\n").failure(2, "line 2: ");
    pipe("--columns 2,3,4", "1,x,,,7\n2,8,9,10,7\n").failure(2, "line 1: jug A");
    pipe("--columns 3,4,1", "\"\" x 8 9\n10 x 2 5\n").failure(2, "line 1: jug C");
    pipe("--columns 2,3,4", "x NaN 9 10\ny 2 5 10\n").failure(2, "line 1: jug A");
    pipe("--columns 2,3,4", "x,8,9,10\nx,7,2,5,10\n").failure(2, "line 2: expected 4 cells");
    pipe("--columns 1,2,3", "A=8,B=9,C=10\n2,5,10\n").failure(2, "write the numbers alone, or");
    pipe("--columns A,B,C", "A,8,B,9,C,10\n").failure(2, "write the numbers alone, or");
    pipe("--columns 2,4,6", "A,8,B,9,C,1O\n").failure(2, "line 1: jug C");
    pipe("--columns 2,4,6", "A,NA,B,9,C,10\nA,2,B,5,C,10\n").failure(2, "line 1: jug A");
    pipe("--columns 2,3,4", "n A B C\nx; y; 8 9 10\n").failure(2, "line 2: ");
    pipe("--columns 2,3,4", "x 8 9 10\nset 1 2 5 10\n").failure(2, "line 2: spaces do not show");
    pipe("--columns 2,3,4", "n x y z\nwine 8\nx 8 9 10\n").failure(2, "line 2: expected 4 cells");
    pipe("--columns 2,3,4", "A,B,C\nwine,,,,8L\nx,8,9,10\n").failure(2, "line 2: ");
    pipe("--columns 2,3,4", "A,B,C\nwine,x8,y,z\nx,8,9,10\n").failure(2, "line 2: ");
    pipe("--columns 2,3,4", "big red jug 8 9\nx 8 9 10\n").failure(2, "line 1: ");
    pipe("--columns x,y,z", "x,y,z,x\n8,9,10,1\n").failure(2, "once each");
    for columns in ["1,2", "0,1,2", "1,1,2", "x,,z", "x,X,z", "1,2,3.5"] {
        pipe(&format!("--columns {columns}"), "").failure(2, "three different columns");
    }
}

#[test]
fn text_is_utf_8_unless_a_mark_says_utf_16() {
    let text = "\u{feff}8 9 10\r\n2 𝟓 10";
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let input = Vec::from_iter(text.encode_utf16().flat_map(bytes));
        assert_eq!(pipe("", &input).success(), BOTH_ANSWERS);
        pipe("", [&input[..], b"0"].concat()).failure(2, "line 2: ");
        let encoded = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(bytes));
        let appended = [&encoded("\u{feff}8 9 10\r\n")[..], b"2 5 10\r\n"].concat();
        pipe("", appended).failure(2, "line 2: the text goes on in another encoding");
        for end in ["２\u{3000}５\u{3000}１０", "2 5 10\n", "2 5 10\nEND"] {
            assert_eq!(
                pipe("", encoded(&format!("\u{feff}8 9 10\n{end}"))).success(),
                BOTH_ANSWERS
            );
        }
        pipe("", &input[2..]).failure(2, "line 1: this is not text in UTF-8");
    }
    pipe("", b"\xff").failure(2, "line 1: ");
    pipe("", b"\xb4\xf3,\xd0\xa1,\xd6\xd0\n10,8,9\n").failure(2, "does not name A, B and C");
    assert_eq!(pipe("", b"# Gr\xf6\xdfen\n8 9 10\n2 5 10\n").success(), BOTH_ANSWERS);
}

#[test]
fn exact_exponents_are_read_up_to_2_to_the_53() {
    let json = pipe("--json --count", "1e+05 9.007199254740991000e+15 1.000e+03").success();
    assert!(json.starts_with(r#"{"capacities":[100000,9007199254740991,1000],"#), "{json}");
}

#[test]
fn a_line_may_have_16_384_columns_and_no_more() {
    let file = |columns: usize| format!("A,B,C{0}\n8,9,10{0}\n", ",x".repeat(columns - 3));
    assert_eq!(pipe("", file(16_384)).success(), "1 2 8 9 10\n");
    pipe("", file(16_385)).failure(2, "line 1: the line has more than 16,384 columns");
}

#[test]
fn a_quoted_cell_may_have_100_line_breaks_and_stay_open_for_1_mib() {
    let file = |note: String| format!("A,B,C,note\n\n8,9,10,\"{note}\"\n");
    assert_eq!(pipe("", file("\n".repeat(100))).success(), "1 2 8 9 10\n");
    pipe("", file("\n".repeat(101))).failure(2, "line 3: this row has more than 100 line breaks");
    // The rest of the record has ten bytes, with its line break.
    let of_length = |bytes: usize| file(format!("\n{}", " ".repeat(bytes - 10)));
    assert_eq!(pipe("", of_length(1 << 20)).success(), "1 2 8 9 10\n");
    pipe("", of_length((1 << 20) + 1)).failure(2, "line 3: a quoted cell makes this row longer");
}
