//! The strongest rival that has no table: the table's own folds, run to the end in small integers.

use super::{Query, Solver};

/// Room for a list, kept so that no query pays to clear it.
pub struct Folds([u8; 256]);

impl Default for Folds {
    fn default() -> Self {
        Self([0; 256])
    }
}

/// A small processor divides in software, so a few subtractions are quicker.
#[inline(always)]
fn remainder(mut number: u32, divisor: u32) -> u32 {
    let subtractions = if usize::BITS == 64 { 0 } else { 4 };
    for _ in 0..subtractions {
        let Some(less) = number.checked_sub(divisor) else { return number };
        number = less;
    }
    number.checked_rem(divisor).unwrap_or(0)
}

/// `x y c`, as in `src/guide/table.md`.
#[inline(always)]
fn puzzle([a, b, c, _]: Query) -> [u32; 3] {
    let [a, b, c] = [a.min(c) as u32, b.min(c) as u32, c as u32];
    [a.min(b), a.max(b), c.min(a + b)]
}

/// `None` if the puzzle is finished.
#[inline(always)]
fn fold([x, y, c]: [u32; 3]) -> Option<[u32; 3]> {
    let cut = (x != 0 && x <= c).then(|| y.min(c) - remainder(y.min(c), x))?;
    Some([y - cut, x, c - cut])
}

/// How far it is down and up from `t` to an amount that the second jug can hold.
#[inline(always)]
fn distances(query: Query, mut t: u32) -> (u32, u32) {
    let mut puzzle = puzzle(query);
    while t != 0 && t != puzzle[2] {
        let Some(folded @ [_, period, c]) = fold(puzzle) else { return (t, puzzle[2] - t) };
        (puzzle, t) = (folded, remainder(t, period));
        if t > c {
            return (t - c, period - t);
        }
    }
    (0, 0)
}

impl Solver for Folds {
    const NAME: &str = "small folds";

    #[inline(always)]
    fn contains(&mut self, query @ [_, b, c, amount]: Query) -> bool {
        c.checked_sub(amount).is_some_and(|t| t <= b && distances(query, t.into()).0 == 0)
    }

    #[inline(always)]
    fn nearest(&mut self, query @ [_, b, c, wanted]: Query) -> u8 {
        let t = c.saturating_sub(wanted).min(b).into();
        let (down, up) = distances(query, t);
        c - (if down < up { t - down } else { t + up }) as u8
    }

    /// Each pattern starts with the folded one, so one ascending list grows through them all.
    #[inline(always)]
    fn list(&mut self, query @ [_, b, c, _]: Query, mut take: impl FnMut(u8)) {
        // For each fold, its period and how far to repeat. Jugs to 200 have fewer than 16.
        let (mut rounds, mut folds) = ([[0u8; 2]; 16], 0);
        let (mut puzzle, mut last) = (puzzle(query), b.min(c));
        while let Some(folded @ [_, period, c]) = fold(puzzle) {
            rounds[folds % 16] = [period as u8, last];
            (puzzle, last, folds) = (folded, c.min(period - 1) as u8, folds + 1);
        }
        let members = &mut self.0;
        members[1] = puzzle[2] as u8;
        let mut len = 1 + usize::from(members[1] != 0 && members[1] <= last);
        for &[period, last] in rounds.iter().take(folds).rev() {
            let mut from = 0;
            while let Some(next) =
                members[from % 256].checked_add(period).filter(|&next| next <= last)
            {
                members[len % 256] = next;
                (from, len) = (from + 1, len + 1);
            }
        }
        for &member in members.iter().take(len).rev() {
            take(c - member);
        }
    }
}
