//! The oracle for questions about one amount. It needs only `core`, since the meter uses it too.

#[derive(Debug, PartialEq)]
pub struct Neighbours<T> {
    pub is_member: bool,
    /// Of two equally near, the smaller.
    pub nearest: T,
    pub at_most: Option<T>,
    pub at_least: Option<T>,
}

impl<T> Neighbours<T> {
    /// What `can_reach`, `nearest`, `at_most` and `at_least` give for a triple of the table.
    #[allow(dead_code, reason = "the meter does not call the functions itself")]
    pub fn by_table(self) -> ByTable<T> {
        (Some(self.is_member), Some(self.nearest), Some(self.at_most), Some(self.at_least))
    }
}

/// `amounts` are ascending, and there is at least one.
pub fn neighbours<T>(amounts: &[impl Copy + Into<u64>], wanted: T) -> Neighbours<T>
where
    T: Copy + Into<u64> + TryFrom<u64>,
{
    let (wanted, at) = (wanted.into(), |place: usize| amounts.get(place).map(|&one| one.into()));
    let place = amounts.partition_point(|&amount| amount.into() < wanted);
    let is_member = at(place) == Some(wanted);
    let (below, above) = (at(place.wrapping_sub(usize::from(!is_member))), at(place));
    // This runs on AVR too, where the adapters of iterators and arrays would meet the compiler's faults.
    let nearest = match (below, above) {
        (Some(low), Some(high)) if wanted - low <= high - wanted => below,
        (_, Some(_)) => above,
        (_, None) => below,
    };
    let narrow = |amount: u64| amount.try_into().ok().unwrap();
    Neighbours {
        is_member,
        nearest: narrow(nearest.unwrap()),
        at_most: below.map(narrow),
        at_least: above.map(narrow),
    }
}

/// What `can_reach`, `nearest`, `at_most` and `at_least` return.
pub type ByTable<T> = (Option<bool>, Option<T>, Option<Option<T>>, Option<Option<T>>);
