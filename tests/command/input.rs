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
    // Separators and quotes
    "a;b;c\n8;9;10\n2;5;10\n",
    "sep=;\n8,0;9,00;10\n'2; 5 ;10;;\n",
    ",8, 9, 10,\n\"2\" \"5\" \"10\"\n",
    "\"A\",\"B\",\"C\"\n\"8\",\"9\",\"10\"\n“2”, \" 5 \",\"10\"\n",
    "```\n| C | A | B |\n|---|--:|---|\n| 10 | 8 | 9 |\n| 10 | 2 | 5 |\n```\n",
    // Numbers
    "8.0,9.0,10.0\n002,+5,10.\n",
    "8\u{a0}9\u{a0}10\n２\u{3000}５\u{3000}１０\n",
    "٨،٩،١٠\n\u{200e}२ 𝟓 ১০\u{200b}\n",
    // Comments
    "# samples\n8 9 10 # the first, of \"two\n#1 2 3\n2 5 10#the; last\n",
    "n,A,B,C\n#note\nJug #1,8,9,10 # first\n# old,1,2,3\n\"#2\",2,5,10\n",
    // Titles
    "Jug sizes 2026,,\n\nA,B,C\n8,9,10\n2,5,10\n",
    "A list of jugs\nWeek 3\n8 9 10\n2 5 10\n",
    "Exported 2026-12-01 09:30\nA B C\n8 9 10\n2 5 10\n",
    "first,second,third\n8,9,10\n2,5,10\n",
    // Headers
    "name,C,A,B\nfirst,10,8,9\nsecond,10,2,5\n",
    "C B A\n10 9 8\n\u{feff}B,A,C\n5,2,10\n",
    "#,C,A,B\n1,10,8,9\n2,10,2,5\n",
    "# C,A,B\n10,8,9\n10,2,5\n",
    "Jug C (l)\tname\ta_litres\tJug B\n10\tmy first\t8\t9\n10\t\t2\t5\n",
    "A,B,C,is a sample\n8,9,10,\"yes, \"\"the\"\"\n\nfirst\"\n2,5,10\n",
];

/// The input, the line that is refused, and the cause.
const REFUSED: &[(&str, u32, &str)] = &[
    ("8;9,5;10\n", 1, r#"jug B: "9,5" is not a whole number"#),
    ("8 9.5 10\n", 1, r#"jug B: "9.5" is not a whole number"#),
    ("8 9 1E+17\n", 1, r#"jug C: "1E+17" is not a whole number"#),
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
    ("8, 1,200\n", 1, "ambiguous"),
    ("8 1\u{202f}200\n", 1, "ambiguous"),
    ("8;9;1.000\n", 1, "ambiguous"),
    ("8,9,\"1,000\"\n", 1, "ambiguous"),
    ("n,A,B,C\n#1,8,9,10\n", 2, "a comment or a row"),
    // Neither titles nor comments
    ("8 9 1O\n2 5 10\n", 1, r#"jug C: "1O" is not a whole number"#),
    ("8 nine ten\nA B C\n", 1, "not a whole number"),
    ("eight nine 10\n2 5 10\n", 1, "if this is a title, start it with #"),
    ("B g 10\n2 5 10\n", 1, "not a whole number"),
    ("A=8 B=9 C=10\n2 5 10\n", 1, "not a whole number"),
    ("A 8 B 9 C 10\n", 1, "found 6"),
    ("Puzzle: 8 9 10\n2 5 10\n", 1, "found 4"),
    ("8 9 10\nthe end\n", 2, "found 2"),
    ("only words here\n", 1, "no puzzle follows"),
    ("#DIV/0!,9,10\n2,5,10\n", 1, r##""#DIV/0!" is not"##),
    ("8 9 10\n#N/A\t9\t10\n", 2, r##""#N/A" is not"##),
    ("8 9 10\n####,9,10\n", 2, "is not a whole number"),
    // Headers
    ("A,B,C\n,9,10\n", 2, "jug A is empty"),
    ("A,B,C\n,8,9,10\n", 2, "found 4"),
    ("A\tB\tC\n8\t\t9\t10\n", 2, "found 4"),
    ("C,A,total\n10,8,9\n", 1, "each of A, B and C once"),
    ("A,A,B,C\n1,8,9,10\n", 1, "each of A, B and C once"),
    ("n,A,B,C\nx,8,9,1,200\n", 2, "the header has 4 columns, but this row has 5"),
    ("A B C n\n8 10 1\n", 2, "the header has 4 columns, but this row has 3"),
    ("A,B,C,n\n8,9,10,\"open\n2,5,10,x\n", 2, "quote is not closed"),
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
    assert_eq!(pipe("", b"Gr\xf6\xdfen\n8\xa09\xa010\n2 5 10\n").success(), BOTH_ANSWERS);
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("refused puzzles.csv");
    for (text, line, cause) in REFUSED {
        fs::write(&path, text).unwrap();
        let outcome = Outcome::of(command("").arg(&path).spawn().unwrap());
        let place = format!("water-jugs: {}, line {line}: ", path.display());
        assert!(outcome.err.starts_with(&place), "{text:?} gave {outcome:?}");
        let earlier = if text.starts_with("8 9 10") && *line > 1 { "1 2 8 9 10\n" } else { "" };
        assert_eq!(outcome.failure(2, cause), earlier, "{text:?}");
    }
}
