//! What counts as a letter, and as a word.

/// Whether this is a Latin letter, with or without an accent. Other scripts put no space
/// before a jug's letter, as in `容器A`.
pub fn is_letter(sign: char) -> bool {
    /// Unicode's Latin Extended-B ends here.
    const LAST_LATIN: char = '\u{24f}';
    sign.is_alphabetic() && sign <= LAST_LATIN
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign| !is_letter(sign)).filter(|word| !word.is_empty())
}

/// The words with single spaces between them. A list of them would take eight times the memory.
pub fn spaced<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words.flat_map(|word| [" ", word]).skip(1).collect()
}

/// The name without its punctuation, so that `**jug_a**` is `jug a`.
pub fn plain(name: &str) -> String {
    let parts = name.split(|sign: char| !sign.is_alphanumeric());
    spaced(parts.filter(|part| !part.is_empty()))
}
