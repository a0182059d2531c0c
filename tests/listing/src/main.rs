//! Lists a `Solution` as a user's program does, at the call sites that the features choose.
//! `.ci/listing` counts the instructions of `repeat`.
//!
//! The arguments are a site, and then three capacities or none, for random ones.

use std::{env, hint::black_box};

const LISTS: usize = 100;

/// It gives the sum of the amounts.
type Site = fn([u64; 3]) -> u64;

const SITES: &[(&str, Site)] = &[
    #[cfg(feature = "solve-for")]
    ("solve-for", |[a, b, c]| {
        let mut sum = 0;
        for amount in water_jugs::solve(a, b, c).unwrap() {
            sum += black_box(amount);
        }
        sum
    }),
    #[cfg(feature = "solve-fold")]
    ("solve-fold", |[a, b, c]| {
        water_jugs::solve(a, b, c).unwrap().iter().fold(0, |sum, amount| sum + black_box(amount))
    }),
    #[cfg(feature = "solve-collect")]
    ("solve-collect", |[a, b, c]| {
        let amounts: Vec<u64> = water_jugs::solve(a, b, c).unwrap().iter().collect();
        black_box(amounts).iter().sum()
    }),
    #[cfg(feature = "arithmetic-for")]
    ("arithmetic-for", |[a, b, c]| {
        let mut sum = 0;
        for amount in water_jugs::arithmetic::solve(a, b, c).unwrap() {
            sum += black_box(amount);
        }
        sum
    }),
    #[cfg(feature = "arithmetic-fold")]
    ("arithmetic-fold", |[a, b, c]| {
        let solution = water_jugs::arithmetic::solve(a, b, c).unwrap();
        solution.iter().fold(0, |sum, amount| sum + black_box(amount))
    }),
    #[cfg(feature = "arithmetic-collect")]
    ("arithmetic-collect", |[a, b, c]| {
        let amounts: Vec<u64> = water_jugs::arithmetic::solve(a, b, c).unwrap().iter().collect();
        black_box(amounts).iter().sum()
    }),
    #[cfg(feature = "others")]
    ("backwards", |[a, b, c]| water_jugs::solve(a, b, c).unwrap().iter().rev().sum()),
    #[cfg(feature = "others")]
    ("printed", |[a, b, c]| {
        let text = water_jugs::solve(a, b, c).unwrap().to_string();
        text.split(' ').map(|amount| amount.parse::<u64>().unwrap()).sum()
    }),
];

#[inline(never)]
fn repeat(site: Site, triples: &[[u64; 3]]) -> u64 {
    triples.iter().map(|&triple| site(triple)).sum()
}

fn main() {
    let args = Vec::from_iter(env::args().skip(1));
    let (name, capacities) = args.split_first().expect("the name of a site");
    let &(_, site) = SITES.iter().find(|(own, _)| own == name).expect("a site that is linked");

    // Park and Miller's generator.
    let mut seed = 2251u64;
    let mut capacity = |jug: usize| {
        seed = seed * 48_271 % 0x7fff_ffff;
        capacities.get(jug).map_or(seed % 200 + 1, |given| given.parse().unwrap())
    };
    let triples = [(); LISTS].map(|()| [0, 1, 2].map(&mut capacity));

    let by_search = |&[a, b, c]: &[u64; 3]| {
        let memory = &mut vec![0; water_jugs::bfs::memory_needed(a, b, c)];
        water_jugs::bfs::solve(a, b, c, memory).unwrap().iter().sum::<u64>()
    };
    assert_eq!(repeat(black_box(site), black_box(&triples)), triples.iter().map(by_search).sum());
    println!("{LISTS}");
}
