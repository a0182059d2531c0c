use std::{fs, path::Path};

use crate::{Outcome, command, pipe};

const BOTH_ANSWERS: &str = "1 2 8 9 10\n5 6 7 8 9 10\n";

const SAME_TWO_PUZZLES: &[&str] = &[
    // Line ends and empty rows
    "8 9 10\n2 5 10",
    "8 9 10\r\n2 5 10\r\n\x1a",
    "8 9 10\r2 5 10\r",
    "\n  8\t9\t\t10 \n\n2  5  10\n\n",
    "\u{feff}A,B,C\r\n8,9,10\r\n,,\r\n\"\",\"\",\"\"\r\n2,5,10\r\n",
    // A count of puzzles
    "2\n8 9 10\n2 5 10\n",
    "\u{feff}# mine\n2 # puzzles\n\n# here\n8\n9\n\n10 2\n5 10",
    "2\n8 9 10 2 5 10\n",
    "2,,\n8,9,10\n2 5 10 # the last\n",
    // Separators and quotes
    "a;b;c\n8;9;10\n2;5;10\n",
    "8,0;9,00;10\n'2; 5 ;10;;\n",
    ",8, 9, 10,\n\"2\" \"5\" \"10\"\n",
    "\"A\",\"B\",\"C\"\n\"8\",\"9\",\"10\"\n“2”, \" 5 \",\"10\"\n",
    "```\n| C | A | B |\n|---|--:|---|\n| 10 | 8 | 9 |\n| 10 | 2 | 5 |\n```\n",
    "\"name, in full\" A B C\nx 8 9 10\ny 2 5 10\n",
    "n,A,B,C\n\"big\" jug,8,9,10\nx,2,5,10\n",
    "8, 9,10\n2 , 5,10\n",
    "A,B,C,n\n8,9,10,\"x\ny\"\n2,5,10\n",
    // Numbers
    "8.0,9.0,10.0\n002,+5,10.\n",
    "8\u{a0}9\u{a0}10\n２\u{3000}５\u{3000}１０\n",
    "٨،٩،١٠\n\u{200e}२ 𝟓 ১০\u{200b}\n",
    // Comments
    "# samples\n8 9 10 # the first, of \"two\n# 1 2 3\n2 5 10#the; last\n",
    "n,A,B,C\n#note\nJug #1,8,9,10 # first\n# see below\n\"#2\",2,5,10\n",
    "8 9 10\n#TODO!, later\n2 5 10\n",
    // Exponents
    "8.000000000000000000e+00 9.0E+00 1.000000000000000000e+01\n20e-1;5,00e0;1e+01\n",
    // Only ASCII is syntax
    "name,qty,A,B,C,note\n水壶，大,3,8,9,10,\n壶、小,4,“2”,５,10,ok\n",
    "A,B,C,note\n8,9,10,“wide\n2,5,10,neck”\n",
    "n A B C\n山田\u{3000}太郎 8 9 10\n＃2 2 5 10\n",
    "名称，C，A，B\n壶，10，8，9\n壶,10,2,5\n",
    "n\tm\tA\tB\tC\n\t#x\t8\t9\t10\n#N/A\t\t2\t5\t10\n",
    "A,B,C\n8,9，10\n2,5,10\n",
    "A，B，C，note\n8，9，10，\"x\ny\"\n2，5，10，z\n",
    // Certain headers
    "JugC,JugA,JugB\n10,8,9\n10,2,5\n",
    "물통C,물통A,물통B\n10,8,9\nB (m3);A (m3);C (m3)\n5;2;10\n",
    "\"Jug C\n(l)\",\"Jug A\n(l)\",\"Jug B\n(l)\"\n10,8,9\n10,2,5\n",
    "| # | A | B | C |\n|:-:|--:|--:|--:|\n| 1 | 8 | 9 | 10 |\n| #2 | 2 | 5 | 10 |\n",
    "A\tB\tC\n8,0\t9,0\t10,0\n2,\t5,\t10\n",
    "C A B # the order\n10 8 9\n10 2 5\n",
    "# (C), [A], B\n10,8,9\n10,2,5\n",
    "name,A,B,C\nx，8，9，10\ny,2,5,10\n",
    "n A B C\n#N/A 8 9 10\nx 2 5 10\n",
    "# jug C in litres,jug A in litres,jug B in litres\n10,8,9\n10,2,5\n",
    "n m A B C\n1 2 8 9 10\nx y 2 5 10\n",
    // Markdown, and what only looks like it
    "| who | A | B | C |\n|---|---|---|---|\n| \" | 8 | 9 | 10 |\n| \" | 2 | 5 | 10 |\n",
    "| i\\|d | A | B | C | n |\n|---|---|---|---|---|\n| x\\|7 | 8 | 9 | 10 | |\n| y | 2 | 5 | 10 | |\n",
    "| n | A | B | C | z |\n| - | - | - | - | - |\n1 | 8 | 9 | 10 | 12\n| 2 | 2 | 5 | 10 | 12\n",
    "n | A | B | C\n--|--|--|--\n| 1 | 8 | 9 | 10 |\n2 | 2 | 5 | 10\n",
    " n | A | B | C\n---+---+---+---\n   | 8 | 9 | 10\n 2 | 2 | 5 | 10\n",
    "n|A|B|C\n-------\n|8|9|10\nx|2|5|10\n",
    "n,A,B,C\n-------\nx,8,9,10\nx,2,5,10\n",
    // R's row names, and what only looks like them
    "\"A\" \"B\" \"C\" \"note\"\n\"1\" 8 9 10 \"\"\n\"2\" 2 5 10 NA\n",
    "\"C\",\"A\",\"B\",\"n\"\n\"big\",10,8,9,\n\"2\",10,2,5\n",
    "\"n\",\"A\",\"B\",\"C\"\n\"1\",7,8,9,10\n\"2\",7,2,5,10\n",
    "\"n\" \"A\" \"B\" \"C\"\n\"x\" 7 8 9 10\n\"y\" 7 2 5 10\n",
    // Headers
    "name,C,A,B\nfirst,10,8,9\nsecond,10,2,5\n",
    "C B A\n10 9 8\n\u{feff}B,A,C\n5,2,10\n",
    "#,C,A,B\n1,10,8,9\n2,10,2,5\n",
    "# C,A,B\n10,8,9\n10,2,5\n",
    "8,9,10\n2024 C A B\n1 10 2 5\n",
    // Names with spaces in them, and columns with no name
    "Jug C   Jug A   Jug B\n10      8       9\n10 2 5\n",
    "full name  \"Jug A\"  Jug B  Jug C\nPuzzle 1   8  9  10  \nx  2\t5  10\n",
    "Jug A Jug B Jug C\n8 9 10\n2 5 10\n",
    "A,B,C,\n8,9,10,\n2,5,10,check this\n",
    "A,B,C,is a sample\n8,9,10,\"yes, \"\"the\"\"\n\nfirst\"\n2,5,10\n",
];

/// The input, and the start of each note that comes with the same two answers.
const NOTED: &[(&str, &[&str])] = &[
    (
        "Jug sizes 2026,,\n\nA,B,C\n8,9,10\n2,5,10\n",
        &[r#"1: note: skipped "Jug sizes 2026,," as a title"#],
    ),
    ("A list of jugs\nWeek 3\n8 9 10\n2 5 10\n", &["1: note: skipped", "2: note: skipped"]),
    ("Exported 2026-12-01 09:30\nA B C\n8 9 10\n2 5 10\n", &["1: note: skipped"]),
    ("sep=;\nInfinity war\n8;9;10\n2;5;10\n", &["1: note: skipped", "2: note: skipped"]),
    (
        "first,second,third\n8,9,10\nfirst,second,third\n2,5,10\n",
        &["1: note: skipped", "3: note: skipped"],
    ),
    (",x,y,z\n0,8,9,10\n1,2,5,10\n", &["1: note: skipped"]),
    (
        "Jug C (l)\tname\ta_litres\tJug B\n10\tmy first\t8\t9\n10\t\t2\t5\n",
        &[
            r#"1: note: took "Jug C (l)\tname\ta_litres\tJug B" as a header, so A, B and C are read from columns 3,4,1"#,
        ],
    ),
    ("8 9 10\nnow try C, then A, then B\n10 2 5\n", &["2: note: took"]),
    (
        "# jugs C A B in litres\n8 9 10\n2 5 10\n",
        &["1: note: to fit the row below this line, A, B and C are read from columns 1,2,3"],
    ),
    (
        "n,A,B,C\n#ff0000,1,2,3\nx,8,9,10\n#1,1,,3\n# old,1,2,3\nx,2,5,10\n",
        &[
            r##"2: note: skipped "#ff0000,1,2,3" as a comment"##,
            "4: note: skipped",
            "5: note: skipped",
        ],
    ),
    ("8 9 10\n#Error 9 10\n2 5 10\n", &["2: note: skipped"]),
    ("#1,2,3\n## Week 3\n######\n,,# x\n8 9 10\n＃ 注\n2 5 10\n", &["1: note: skipped"]),
    (
        "# Jugs A B C in litres\n8 9 10\n# try C, then A, then B\n2 5 10\n",
        &["3: note: this comment changes nothing, so A, B and C are read from columns 1,2,3"],
    ),
    ("# Jug C,Jug A,Jug B\n10,8,9\n# A,B,C\n2,5,10\n", &["3: note: took this comment as a header"]),
    (
        "#\tC\tA\tB\n1\t10\t8\t9\n#\tB\tA\tC\n5\t2\t10\n",
        &["3: note: took this comment as a header"],
    ),
    (
        "A,B,C,2022,2023,2024,# of pours,note; remark\n8,9,10,1,2,3,4,x\n2 5 10\n",
        &["1: note: took"],
    ),
    (
        "\"n\",\"A\",\"B\",\"C\",\"q\"\n\"1\",8,9,10,7,\n\"2\",2,5,10,7,\n",
        &["2: note: this row has more cells", "3: note: this row has more cells"],
    ),
    ("8 9 10\n# C B A\n2 5 10\n", &["2: note: this comment changes nothing"]),
    ("A,B,C\n#C,A,B\n8,9,10\n2,5,10\n", &["2: note: this comment changes nothing"]),
    ("# columns: C, A, B\n8,9,10\n2,5,10\n", &["1: note: this comment changes nothing"]),
    (
        "8 9 10\n# C,n,A,B\n10,x,2,5\n",
        &["2: note: this comment changes nothing", "2: note: to fit the row below"],
    ),
    ("#TODO 3 5\n8 9 10 #OK!\n#A/B test\n#TODO!\n2 5 10\n", &["1: note: skipped"]),
    (
        "#1 1 2 3\n8 9 10\n#BRAK;9;10\n,#Error,9,10\n2 5 10\n",
        &["1: note: skipped", "3: note: skipped", "4: note: skipped"],
    ),
    ("A,B,C,note\n8,9,10,“a,b”\n2,5,10,c\n", &["2: note: this row fits only"]),
    ("A,B,C,note\n8,9,10,\n2,5,10,000,\n", &["3: note: this row has more cells"]),
    ("A,B,C,note\n8,9,10,\"\n1,2,3,\"\n2,5,10,\n", &["2: note: a quoted cell runs on"]),
    ("who,A,B,C\n\",1,2,3\n\",8,9,10\nx,2,5,10\n", &["2: note: a quoted cell runs on"]),
    (
        "=== Jugs ===\nPuzzles,,2026\nNaN,NaN,10\n8 9 10\n=== Jugs ===\n2 5 10\n",
        &["1: note: skipped", "2: note: skipped", "3: note: skipped", "5: note: skipped"],
    ),
    (
        "2024 puzzles\n2024-12-01\nTable 1: jugs A, B, C\nC,A,B\n10,8,9\n10,2,5\n",
        &["1: note: skipped", "2: note: skipped", "3: note: skipped"],
    ),
    ("Name\tA\tB\tC (full)\nPuzzle 1\t8\t9\t10\nPuzzle 2\t2\t5\t10\n", &["1: note: took"]),
    ("Name      A  B  C (full)\nPuzzle 1  8  9  10\nPuzzle 2  2  5  10\n", &["1: note: took"]),
    ("n A  B  C\n1 8  9  10\n2 2  5  10\n", &["1: note: took", "1: note: to fit the row below"]),
    ("# B\tA\tC (full)\n9\t8\t10\n5\t2\t10\n", &["1: note: took this comment"]),
    ("# C A B was the old order\n8,9,10\n2,5,10\n", &["1: note: to fit the row below"]),
    ("# C, B, A, as it was\n8,9,10\n2,5,10\n", &["1: note: to fit the row below"]),
    ("# C, A, B, as it was\n10,8,9,x\n10,2,5,y\n", &["2: note: the comment above this row"]),
    ("# C,A,B,my note\n10,8,9\n10,2,5,x\n", &["2: note: this row has fewer cells"]),
    ("C A B (litres)\n10,8,9\n10 2 5 l\n", &["2: note: this row has fewer cells"]),
    ("# C at 20 degrees;A;B\n8;9;10\n2;5;10\n", &["1: note: this comment changes nothing"]),
    ("C,A,total\n8,9,10\n2,5,10\n", &["1: note: skipped"]),
    ("2024\nA,B,C\n8,9,10\n2,5,10\n", &["1: note: skipped"]),
    ("2024\n# A,B,C\n8,9,10\n2,5,10\n", &["1: note: skipped"]),
    ("8 9 10\n2 5 10\n0 0 0\n\n", &[r#"3: note: skipped "0 0 0" as the end of the data"#]),
    ("2\n8 9 10\n2 5 10 0\n0 0\n", &["3: note: skipped"]),
    ("a|b|c\n8|9|10\n2|5|10\n(2 rows)\nTime: 0.3 ms\n", &["4: note: skipped", "5: note: skipped"]),
    ("A=8 B=8 C=8\n8 9 10\n2 5 10\n", &["1: note: took"]),
    ("8 9 10\n#why?,9,10\n#A/B TEST,9,10\n2 5 10\n", &["2: note: skipped", "3: note: skipped"]),
    ("B,A,C\n9,8,10\n# B,C,A\n5,2,10\n", &["3: note: this comment changes nothing"]),
    ("“Jugs of the week\n8 9 10\n2 5 10\n", &["1: note: skipped"]),
    ("n,A,B,C\n# old,1,,3\nx,8,9,10\nx,2,5,10\n", &["2: note: skipped"]),
    ("# C,A,B\n# B A C in the book\n10,8,9\n10,2,5\n", &["2: note: took", "2: note: to fit"]),
    (
        "# B A C in the book\n# C A B in mine\n8,9,10\n2,5,10\n",
        &["2: note: took", "2: note: to fit"],
    ),
    ("C at 20 degrees\tA\tB\n10\t8\t9\n10\t2\t5\n", &["1: note: took"]),
    ("B  A  C at 20 degrees\n9  8  10\n5  2  10\n", &["1: note: took"]),
];

/// The input, the line that is refused, and the cause.
const REFUSED: &[(&str, u32, &str)] = &[
    ("8;9,5;10\n", 1, r#"jug B: "9,5" is not a whole number"#),
    ("8 9.5 10\n", 1, r#"jug B: "9.5" is not a whole number"#),
    ("8 9 1E+17\n", 1, r#"jug C: "1E+17" is not a whole number"#),
    ("8 9 1.23457E+11\n", 1, "may have been rounded"),
    ("8 9 1E+05\n", 1, "may have been rounded"),
    ("8 9 1.5e+05\n", 1, "may have been rounded"),
    ("8 9 1e+16\n", 1, "may have been rounded"),
    ("8 9 9.007199254740992000e+15\n", 1, "may have been rounded"),
    ("8 9 1.05e+01\n", 1, "use a smaller unit"),
    ("8 9 1e-05\n", 1, "use a smaller unit"),
    ("8 9 1e+999\n", 1, "not a whole number"),
    ("8 9 10²\n", 1, "not a whole number"),
    ("8 −9 10\n", 1, "is negative"),
    ("8 0 10\n", 1, "jug B has capacity zero"),
    ("8 9 18446744073709551616\n", 1, "too large"),
    ("A,B,C\n8,,10\n", 2, "jug B is empty"),
    ("8 9 10 11\n", 1, "found 4"),
    ("8  10\n", 1, "found 2"),
    ("8 9 10\r\n\r\n2 5\r\n", 3, "found 2"),
    ("8,9,\"10\n2,5,10\n", 1, "quote is not closed"),
    ("8 9\0 10\n", 1, "not text"),
    // Ambiguous
    ("8 1,200\n", 1, "ambiguous"),
    ("8 9 10\n8 1,200\n", 2, "ambiguous"),
    ("8 9 10\n2,5,10,1\n", 2, "found 4"),
    ("8 9 10\n2,,10\n", 2, "jug B is empty"),
    ("8 9 10\n2 5 18446744073709551626\n", 2, "too large"),
    ("8, 1,200\n", 1, "ambiguous"),
    ("8 1\u{202f}200\n", 1, "ambiguous"),
    ("8;9;1.000\n", 1, "ambiguous"),
    ("8,9,\"1,000\"\n", 1, "ambiguous"),
    // Neither titles nor comments
    ("8 9 1O\n2 5 10\n", 1, r#"jug C: "1O" is not a whole number"#),
    ("A 8 B 9 C 10\n", 1, "found 6"),
    ("only words here\n", 1, "no puzzle follows"),
    ("#DIV/0!,9,10\n2,5,10\n", 1, r##""#DIV/0!" is not"##),
    ("8 9 10\n#N/A\t9\t10\n", 2, r##""#N/A" is not"##),
    ("8 9 10\n####,9,10\n", 2, "is not a whole number"),
    ("A;B;C\n#N/D;9;10\n2;5;10\n", 2, r##""#N/D" is not"##),
    ("A\tB\tC\n###\t9\t10\n", 2, r####""###" is not"####),
    ("#REF!,#REF!,#REF!\n8,9,10\n", 1, r##""#REF!" is not"##),
    ("8 9 10\nNaN,N/A,null\n2 5 10\n", 2, r#""NaN" is not"#),
    ("8 9 10\n```2 5 10```\n", 2, "not a whole number"),
    ("8 9 10\n#NV;9;10\n", 2, r##""#NV" is not"##),
    ("n,A,B,C\nx,8,9,#N/A\n", 2, r##"jug C: "#N/A" is not"##),
    ("2024 puzzles\n8 9 10\n", 1, "if this is a title, start it with #"),
    (
        "n,A,B,C\n3 rows in set\nx,8,9,10\n",
        2,
        r#"the header in line 1 has 4 columns, but "3 rows in set" has 1"#,
    ),
    ("# Jugs A B C in litres\n8 9\n", 2, "expected three capacities, but found 2"),
    (
        "| n | A | B | C |\n|-|-|-|-|\n| x | 8 | 9 | 1 | 0 |\n",
        3,
        "has 4 columns, but \"| x | 8 | 9 | 1 | 0 |\" has 5",
    ),
    // Counts and endings
    ("2\n", 1, "found 1"),
    ("0\n8 9 10\n", 2, "the count of puzzles in line 1 is 0, but more follow"),
    ("0\n8 0 10\n", 2, "capacity zero"),
    ("1\n8 9\n", 1, "the count of puzzles is 1, but the input has 0 and part of another"),
    ("0\n8\n", 1, "the count of puzzles is 0, but the input has 0 and part of another"),
    ("2\n8 9\n2,5,10\n10\n", 3, "the puzzle before this line has fewer than three numbers"),
    ("2\n8,,10\n2,5,10\n", 2, "jug B is empty"),
    ("1\n8 9 1O\n2 5 10\n", 1, "if this is a title, start it with #"),
    (",,1\n8,9,10\n", 1, "if this is a title, start it with #"),
    ("0 0 0\n", 1, "capacity zero"),
    ("8 9 10\n0 0 0\n2 5 10\n", 2, "capacity zero"),
    ("8 9 10\nthe end\nor not\nA,B,C\n2,5,10\n", 2, "found 2"),
    ("8 9 10\nthe end\n2 5\n", 2, "found 2 in \"the end\""),
    ("8 9 10\n0 0\n", 2, "found 2"),
    ("8 9 10\n7\n", 2, "found 1"),
    ("8 9 10\n2 5 ten\n", 2, "\"ten\" is not"),
    ("8 9 10\n#N/A,#N/A,#N/A\n", 2, "is not"),
    // Headers
    ("A,B,C,x,y,z\n8,,10,A,B,C\n", 2, "jug B is empty"),
    ("JugA,JugB,JugC,OutA,OutB,OutC\n", 1, "found 6"),
    ("A,B,C\n1,8,9,10\n", 2, "found 4"),
    ("\"n\",\"A\",\"B\",\"C\"\n\"x\",8,9,1,200\n", 2, "has 5; if that is no header, use --columns"),
    ("n,A,B,C\n\"big,8,9,10\n\"small,2,5,10\n", 2, "closed only on a later line"),
    ("A,B,C,\n1,8,9,10\n", 2, "found 4"),
    ("A,B,C,\n8,9,10,x,y\n", 2, "found 5"),
    ("A  B  C  my note\n8  10  1  \n", 2, "has 4 columns"),
    ("Jug C Jug A Jug B\n10 8 9\n", 2, "use --columns"),
    ("x,8,9,10\n", 1, "can pick three (no puzzle follows, so this is not a title)"),
    ("A,B,C\n,9,10\n", 2, "jug A is empty"),
    ("A,B,C\n,8,9,10\n", 2, "found 4"),
    ("A\tB\tC\n8\t\t9\t10\n", 2, "found 4"),
    ("n,A,B,C\nx,8,9,1,200\n", 2, r#"has 4 columns, but "x,8,9,1,200" has 5"#),
    ("A B C n\n8 10 1\n", 2, r#"has 4 columns, but "8 10 1" has 3"#),
    ("A,B,C,n\n8,9,10,\"open\n2,5,10,x\n", 2, "quote is not closed"),
    (",A,B,C\n0,8,9,1,0\n", 2, "has 4 columns"),
    ("\"A\",\"B\",\"C\"\n\"1\",\"8\",\"9\",\"10\"\n", 2, "found 4"),
    ("A B C\n8 # nine ten\n2 5 10\n", 2, "found 1"),
    ("A,B,C\n8;x;10\n", 2, r#"jug B: "x" is not"#),
    ("# n,A,B,C\nx,8,,10\n", 2, "jug B is empty"),
    ("7", 1, "found 1"),
];

#[test]
fn input_as_people_have_it_gives_the_clean_answers() {
    for text in SAME_TWO_PUZZLES {
        let outcome = pipe("", text);
        assert_eq!((&*outcome.out, &*outcome.err), (BOTH_ANSWERS, ""), "{text:?}");
    }
}

#[test]
fn utf_16_and_a_windows_code_page_are_read_too() {
    for text in ["\u{feff}8 9 10\r\n2 𝟓 10\r\n", "8 9 10\n2 5 10"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
            assert_eq!(pipe("", &input).success(), BOTH_ANSWERS);
            pipe("", [&input[..], b"0"].concat()).failure(2, "line ");
        }
    }
    assert_eq!(pipe("", b"# Gr\xf6\xdfen\n8\xa09\xa010\n2 5 10\n").success(), BOTH_ANSWERS);
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("refused puzzles.csv");
    for (text, line, cause) in REFUSED {
        fs::write(&path, text).unwrap();
        let outcome = Outcome::of(command("").arg(&path).spawn().unwrap());
        let place = format!("water-jugs: {}, line {line}: ", path.display());
        assert!(outcome.err.starts_with(&place), "{text:?} gave {outcome:?}");
        // The error replaces any note on its line.
        assert_eq!(outcome.err.lines().count(), 1, "{text:?} gave {outcome:?}");
        let earlier = if text.starts_with("8 9 10") && *line > 1 { "1 2 8 9 10\n" } else { "" };
        assert_eq!(outcome.failure(2, cause), earlier, "{text:?}");
    }
}

#[test]
fn a_doubtful_line_gets_a_note_and_the_answers_go_on() {
    for (text, notes) in NOTED {
        let outcome = pipe("", text);
        assert_eq!(
            (outcome.code, &*outcome.out),
            (Some(0), BOTH_ANSWERS),
            "{text:?} gave {outcome:?}"
        );
        assert_eq!(outcome.err.lines().count(), notes.len(), "{text:?} gave {outcome:?}");
        for (line, note) in outcome.err.lines().zip(*notes) {
            assert!(
                line.starts_with(&format!("water-jugs: standard input, line {note}")),
                "{line}"
            );
        }
    }
}

#[test]
fn a_wrong_count_is_an_error_after_the_answers_that_it_allows() {
    let few = pipe("", "5\n8 9 10\n2 5 10\n");
    assert_eq!(
        few.failure(2, "line 1: the count of puzzles is 5, but the input has 2\n"),
        BOTH_ANSWERS
    );
    assert_eq!(pipe("", "1\n8 9 10\n2 5 10\n").failure(2, "line 3: the count"), "1 2 8 9 10\n");
}

#[test]
fn a_number_below_a_title_is_no_count() {
    let outcome = pipe("", "Week\n1\n8 9 10\n");
    assert!(outcome.err.starts_with("water-jugs: standard input, line 1: note: skipped"));
    assert_eq!(outcome.err.lines().count(), 2, "{outcome:?}");
    assert_eq!(outcome.failure(2, "line 2: expected three capacities, but found 1"), "");
}

#[test]
fn a_long_stream_gives_only_the_first_few_notes() {
    let outcome = pipe("--count", "n,A,B,C\n".to_owned() + &"#x,1,2,3\nx,8,9,10\n".repeat(1_000));
    assert_eq!((outcome.out, outcome.err.lines().count()), ("5\n".repeat(1_000), 6));
    assert!(
        outcome
            .err
            .ends_with("line 12: note: there are more notes from here on, which are not shown\n")
    );
}

#[test]
fn the_user_can_choose_the_columns() {
    for (columns, text) in [
        ("2,3,1", "10 8 9\n10,2,5\n"),
        ("2,3,1", "A,B,C\n10,8,9\n10,2,5\n"),
        ("1,2,3", "Start with C full, A empty, B empty\n8,9,10\n2,5,10\n"),
        ("4,2,5", "x y;9;1,5;8;10;z\n;5;;2;10\n"),
        ("2,3,4", "My list of jug puzzles\nid,x,y,z\n1,8,9,10\n2,2,5,10\n"),
        ("2,3,4", "\"A\" \"B\" \"C\"\n\"1\" 8 9 10\n\"2\" 2 5 10\n"),
        ("2,3,4", "n A B C in litres\nx 8 9 10\ny 2 5 10\n"),
        ("2,3,4", "n,A,B,C,z\nx,8,9,10\ny,2,5,10,7\n"),
        ("3,4,5", "| n | A | B | C |\n|-|-|-|-|\n| x\\|7 | 8 | 9 | 10 |\n| y | 2 | 5 | 10 |\n"),
        ("small,medium,large", "Taken 2026-12-01\nLarge,n,Small,Medium\n10,x,8,9\n10,y,2,5\n"),
        ("B,A,C", "# A,B,C\n9,8,10\n5,2,10\n"),
    ] {
        let outcome = pipe(&format!("--columns {columns}"), text);
        assert_eq!(
            (outcome.code, &*outcome.out),
            (Some(0), BOTH_ANSWERS),
            "{text:?} gave {outcome:?}"
        );
    }
    for (columns, text, message) in [
        ("1,2,5", "1,8,9,10\n", "line 1: \"1,8,9,10\" has no three numbers where --columns says"),
        ("2,3,4", "x,NaN,9,10\n", "line 1: jug A"),
        ("2,3,4", "n,A,B,C\nx,8,9,10\nx,7,2,5,10\n", "has 5\n"),
        ("2,3,4", "x,8,9,10\nx,y,2,5,10\n", "line 2: the first row has 4 columns"),
        ("x,y,z", "A,B,C\n8,9,10\n", "no header so far has the names \"x,y,z\""),
        ("x,y,z", "x,y,z,x\n8,9,10,1\n", "once each"),
    ] {
        pipe(&format!("--columns {columns}"), text).failure(2, message);
    }
    for columns in ["1,2", "0,1,2", "1,1,2", "x,,z", "x,X,z", "1,2,3.5"] {
        pipe(&format!("--columns {columns}"), "").failure(2, "three different columns");
    }
}

#[test]
fn exact_exponents_are_read_up_to_2_to_the_53() {
    let json = pipe("--json --count", "1e+05 9.007199254740991000e+15 1.000e+03").success();
    assert!(json.starts_with(r#"{"capacities":[100000,9007199254740991,1000],"#), "{json}");
}

#[test]
fn utf_32_is_refused() {
    for text in ["\u{feff}8 9 10\n", "8 9 10\n"] {
        for bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let input: Vec<u8> = text.chars().map(u32::from).flat_map(bytes).collect();
            pipe("", input).failure(2, "line 1: this is not text in UTF-8 or UTF-16");
        }
    }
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
    pipe("", file("\n".repeat(101))).failure(2, "line 3: a quote is not closed");
    pipe("", file((" ".repeat(600_000) + "\n").repeat(2))).failure(2, "line 3: a quote is not");
}

#[test]
fn only_the_first_row_can_show_that_rows_have_names() {
    pipe("", "\"A\",\"B\",\"C\"\n8,9,10\n\"x\",2,5,10\n").failure(2, "line 3: expected three");
}

#[test]
fn a_joined_file_may_repeat_the_first_eight_titles() {
    let titles = String::from_iter((1..=9).map(|week| format!("Week {week}\n")));
    let file = |week| format!("{titles}8 9 10\nWeek {week}\n2 5 10\n");
    assert_eq!(pipe("", file(8)).out, BOTH_ANSWERS);
    pipe("", file(9)).failure(2, "line 11: ");
}
