//! The colours and fonts of a drawing, as Rust so that every build has them with the same line ends.

pub const STYLE: &str = "\
text { font-family: Helvetica, Arial, sans-serif; font-size: 12px; fill: #57606a }
.page { fill: #ffffff }
.title { font-size: 18px; font-weight: bold; fill: #1f2328 }
.note { font-size: 13px }
.grid { stroke: #e4e8ec }
.pour { stroke: #8c959f }
.state { fill: #424a53 }
.answer { fill: #0b62c4; font-weight: bold }
.start { fill: none; stroke: #0b62c4; stroke-width: 1.5 }
.plan { fill: #c2410c; stroke: #c2410c }
.step { fill: #c2410c; font-weight: bold }
.badge { fill: #ffffff; stroke: #c2410c }
@media (prefers-color-scheme: dark) {
  text { fill: #9da7b1 }
  .page { fill: #0d1117 }
  .title { fill: #e6edf3 }
  .grid { stroke: #21262d }
  .pour { stroke: #6e7681 }
  .state { fill: #c9d1d9 }
  .answer { fill: #58a6ff }
  .start { stroke: #58a6ff }
  .plan { fill: #ffa657; stroke: #ffa657 }
  .step { fill: #ffa657 }
  .badge { fill: #0d1117; stroke: #ffa657 }
}
";
