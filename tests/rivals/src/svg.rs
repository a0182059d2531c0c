//! The frame and the colours of the charts in the docs.

const STYLE: &str = "\
text { font-family: Helvetica, Arial, sans-serif; font-size: 13px; fill: #57606a }
.page { fill: #ffffff }
.title { font-size: 18px; font-weight: bold; fill: #1f2328 }
.grid { stroke: #e4e8ec }
.link { stroke: #8c959f }
.blue { fill: #0b62c4; font-weight: bold }
.ring { fill: #ffffff; stroke: #c2410c; stroke-width: 2 }
@media (prefers-color-scheme: dark) {
  text { fill: #9da7b1 }
  .page, .ring { fill: #0d1117 }
  .title { fill: #e6edf3 }
  .grid { stroke: #21262d }
  .blue { fill: #58a6ff }
  .ring { stroke: #ffa657 }
}
";

pub fn page(title: &str, width: usize, height: usize, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<style type="text/css">
{STYLE}</style>
<rect class="page" width="{width}" height="{height}" rx="8"/>
<text class="title" x="20" y="32">{title}</text>
{body}</svg>
"#
    )
}

/// `anchor` is `start`, `middle` or `end`.
pub fn text(class: &str, [x, y]: [f64; 2], anchor: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        "<text class=\"{class}\" x=\"{x:.0}\" y=\"{y:.0}\" text-anchor=\"{anchor}\">{text}</text>\n"
    )
}

pub fn line(class: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> String {
    format!("<path class=\"{class}\" d=\"M{x1:.0} {y1:.0}L{x2:.0} {y2:.0}\"/>\n")
}

pub fn dot(class: &str, [x, y]: [f64; 2]) -> String {
    format!("<circle class=\"{class}\" cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"5\"/>\n")
}
