//! The crate's two solvers that give a `Solution`, each for small capacities and for any.
//!
//! Each of the four has a module of its own, so that it is compiled apart, as in a program that uses
//! only that one. With several callers in one unit the compiler inlines less, and a list takes twice
//! as long.

macro_rules! solver {
    ($module:ident, $name:literal, $solve:path, $litres:ty, counts_pours: $counts_pours:literal) => {
        pub mod $module {
            use super::super::{Query, Solver};

            #[derive(Default)]
            pub struct Caller;

            impl Solver<$litres> for Caller {
                const NAME: &str = $name;
                const COUNTS_POURS: bool = $counts_pours;

                #[inline(always)]
                fn contains(&mut self, [a, b, c, amount]: Query<$litres>) -> bool {
                    let solved = $solve(a.into(), b.into(), c.into());
                    solved.is_ok_and(|set| set.contains(amount.into()))
                }

                #[inline(always)]
                fn nearest(&mut self, [a, b, c, wanted]: Query<$litres>) -> $litres {
                    let solved = $solve(a.into(), b.into(), c.into());
                    solved.map_or(0, |set| set.nearest(wanted.into()) as $litres)
                }

                #[inline(always)]
                fn list(&mut self, [a, b, c, _]: Query<$litres>, mut take: impl FnMut($litres)) {
                    let Ok(solution) = $solve(a.into(), b.into(), c.into()) else { return };
                    for amount in solution {
                        take(amount as $litres);
                    }
                }

                #[inline(always)]
                fn count_pours(&mut self, [a, b, c, amount]: Query<$litres>) -> Option<usize> {
                    let pours = water_jugs::pours(a.into(), b.into(), c.into(), amount.into());
                    Some(pours.ok()??.len() as usize)
                }
            }
        }
    };
}

solver!(solve, "solve", water_jugs::solve, u8, counts_pours: false);
solver!(wide_solve, "solve", water_jugs::solve, u64, counts_pours: false);
solver!(arithmetic, "arithmetic", water_jugs::arithmetic::solve, u8, counts_pours: true);
solver!(wide_arithmetic, "arithmetic", water_jugs::arithmetic::solve, u64, counts_pours: true);
