//! What a plan is to reach, and why it may be out of reach.

use water_jugs::{Jug, solve};

use crate::number::{self, quoted};

/// The amount wanted in each jug, if any.
type Wanted = [Option<u64>; 3];

/// Any one of several states.
#[derive(Debug)]
pub struct Goal(Vec<Wanted>);

impl Goal {
    /// The first jug empty, and `amount` in the third.
    pub fn in_third(amount: u64) -> Self {
        Self(vec![[Some(0), None, Some(amount)]])
    }

    /// Each text is the value of a `--to`: three amounts, or one amount for any jug.
    pub fn parse(texts: &[String]) -> Result<Self, String> {
        let mut choices = Vec::new();
        for text in texts {
            let wanted = |part| match number::trim(part) {
                "_" => Ok(None),
                part => number::amount_for("--to", part).map(Some),
            };
            match number::normalise(text).split(',').map(wanted).collect::<Result<Vec<_>, _>>()?[..]
            {
                [a, b, c] => choices.push([a, b, c]),
                [any @ Some(_)] => {
                    choices.extend([[any, None, None], [None, any, None], [None, None, any]])
                }
                _ => {
                    return Err(format!(
                        "--to takes three amounts, such as 0,4,_, or one for any jug, not {}",
                        quoted(text)
                    ));
                }
            }
        }
        Ok(Self(choices))
    }

    /// The amount, if this is the goal that [`Self::in_third`] makes.
    pub fn amount_in_third(&self) -> Option<u64> {
        if let [[Some(0), None, amount]] = self.0[..] { amount } else { None }
    }

    pub fn is_met(&self, state: [u64; 3]) -> bool {
        let fits = |wanted: &Wanted| {
            wanted
                .iter()
                .zip(state)
                .all(|(wanted, held)| wanted.is_none_or(|wanted| wanted == held))
        };
        self.0.iter().any(fits)
    }

    /// As in `0,_,4 or 4,_,_`.
    pub fn describe(&self) -> String {
        self.spell("_").join(" or ")
    }

    /// A key and its value.
    pub fn json(&self) -> String {
        match &self.spell("null")[..] {
            [only] => format!(r#""goal":[{only}]"#),
            several => format!(r#""goals":[[{}]]"#, several.join("],[")),
        }
    }

    fn spell(&self, any: &str) -> Vec<String> {
        let part = |wanted: Option<u64>| wanted.map_or(any.into(), |amount| amount.to_string());
        self.0.iter().map(|wanted| wanted.map(part).join(",")).collect()
    }

    /// The reachable amounts on each side of an amount in the third jug. Other goals have none.
    pub fn nearest(&self, [a, b, c]: [u64; 3]) -> Vec<u64> {
        let (Some(amount), Ok(solution)) = (self.amount_in_third(), solve(a, b, c)) else {
            return Vec::new();
        };
        solution.at_most(amount).into_iter().chain(solution.at_least(amount)).collect()
    }

    /// Why the goal is impossible on its face, if it is.
    pub fn plain_obstacle(&self, capacities: [u64; 3]) -> Option<String> {
        let reasons = |reason: &dyn Fn(Wanted) -> Option<String>| {
            let mut reasons = self.0.iter().copied().map(reason).collect::<Option<Vec<_>>>()?;
            reasons.dedup();
            Some(reasons.join(", and "))
        };
        let by_size = reasons(&|wanted| obstacle(wanted, capacities));
        by_size.map(|reasons| reasons + " (C is the jug that starts full)").or_else(|| {
            reasons(&|wanted| {
                wanted.into_iter().find_map(|amount| misses_divisor(amount?, &capacities))
            })
        })
    }

    /// The message for a goal that no pours reach.
    pub fn unreachable(&self, capacities: [u64; 3]) -> String {
        let mut parts = vec![match self.amount_in_third() {
            Some(amount) => format!("no pours leave A empty and {amount} in C"),
            None => format!("no pours reach {}", self.describe()),
        }];
        parts.extend(self.plain_obstacle(capacities));
        match self.nearest(capacities)[..] {
            [] => {}
            [only] => parts.push(format!("the nearest reachable amount is {only}")),
            [below, .., above] => {
                parts.push(format!("the nearest reachable amounts are {below} and {above}"))
            }
        }
        parts.join("; ")
    }
}

/// For words after the jugs that are more than one amount. `texts` are the values of any `--to`.
pub fn refusal_of_stray_words(texts: &[String], words: &[&str]) -> String {
    let typed = Vec::from_iter(texts.iter().map(String::as_str).chain(words.iter().copied()));
    let typed = typed.join(" ");
    let plain = number::normalise(&typed);
    let parts = Vec::from_iter(plain.split([',', ' ']).filter(|part| !part.is_empty()));
    if are_groups_of_thousands(&parts) {
        let cure = "write one amount with digits only, or see --help for a goal of three";
        return format!("the goal {} may be one amount or several; {cure}", quoted(&typed));
    }
    // Beside a `--to`, nothing shows which of the words were meant as the jugs.
    match Goal::parse(&[parts.join(",")]) {
        Ok(goal) if texts.is_empty() && parts.len() == 3 => {
            format!("write a goal of three amounts as: --to {}", goal.describe())
        }
        _ => "give one goal: an amount X, or three amounts after --to, with commas and no spaces"
            .into(),
    }
}

fn are_groups_of_thousands(parts: &[&str]) -> bool {
    let [first, rest @ ..] = parts else { return false };
    let is_group = |part: &&str| part.len() == 3 && part.parse::<u16>().is_ok();
    matches!(first.parse(), Ok(1..1_000)) && !rest.is_empty() && rest.iter().all(is_group)
}

/// Every pour moves a multiple of the capacities' common divisor. Says so if `amount` is none.
pub fn misses_divisor(amount: u64, capacities: &[u64]) -> Option<String> {
    fn gcd(one: u64, other: u64) -> u64 {
        if other == 0 { one } else { gcd(other, one % other) }
    }
    let divisor = capacities.iter().copied().fold(0, gcd);
    (amount % divisor != 0)
        .then(|| format!("{amount} is not a multiple of {divisor}, the jugs' common divisor"))
}

fn obstacle(wanted: Wanted, capacities: [u64; 3]) -> Option<String> {
    let jugs = || [Jug::A, Jug::B, Jug::C].into_iter().zip(wanted).zip(capacities);
    let water = u128::from(capacities[2]);
    let least: u128 = wanted.iter().flatten().copied().map(u128::from).sum();
    let most: u128 =
        jugs().map(|((_, wanted), capacity)| u128::from(wanted.unwrap_or(capacity))).sum();
    if least > water {
        Some(format!("that takes {least} litres, but the jugs share only {water}"))
    } else if let Some(((jug, _), capacity)) =
        jugs().find(|&((_, wanted), capacity)| wanted > Some(capacity))
    {
        Some(format!("{jug} holds at most {capacity}"))
    } else if most < water {
        Some(format!("that leaves room for {most} litres, but the jugs share {water}"))
    } else if jugs()
        .all(|((_, wanted), capacity)| wanted.is_some_and(|wanted| (1..capacity).contains(&wanted)))
    {
        Some("every pour leaves a jug empty or full".into())
    } else {
        None
    }
}
