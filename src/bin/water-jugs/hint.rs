//! Guesses what a mistyped word was meant to be.

/// Names the known word that `typed` is a slip or two away from, or else points at the help.
pub fn hint<const COUNT: usize>(typed: &str, known: [&str; COUNT]) -> String {
    let typed = typed.trim_start_matches('-').to_lowercase();
    let distances = known.map(|word| (edit_distance(&typed, word.trim_start_matches('-')), word));
    match distances.into_iter().min() {
        Some((distance, word)) if distance <= 2 && distance < typed.len() => {
            format!("did you mean {word}?")
        }
        _ => "see --help".into(),
    }
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for (done, old) in from.bytes().enumerate() {
        let mut next = vec![done + 1];
        for (index, new) in to.bytes().enumerate() {
            let replace = row[index] + usize::from(old != new);
            next.push(replace.min(row[index + 1] + 1).min(next[index] + 1));
        }
        row = next;
    }
    row[to.len()]
}
