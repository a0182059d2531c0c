//! The crate's two solvers that give a `Solution`.

use water_jugs::{Error, Solution};

use super::{Litres, Query, Solver};

macro_rules! solver {
    ($solver:ident, $name:literal, $solve:path, counts_pours: $counts_pours:literal) => {
        #[derive(Default)]
        pub struct $solver;

        impl $solver {
            pub const SOLVE: fn(u64, u64, u64) -> Result<Solution, Error> = $solve;
        }

        impl<T: Litres> Solver<T> for $solver {
            const NAME: &str = $name;
            const COUNTS_POURS: bool = $counts_pours;

            #[inline(always)]
            fn contains(&mut self, [a, b, c, amount]: Query<T>) -> bool {
                let solved = Self::SOLVE(a.into(), b.into(), c.into());
                solved.is_ok_and(|set| set.contains(amount.into()))
            }

            #[inline(always)]
            fn nearest(&mut self, [a, b, c, wanted]: Query<T>) -> T {
                let solved = Self::SOLVE(a.into(), b.into(), c.into());
                T::narrow(solved.map_or(0, |set| set.nearest(wanted.into())))
            }

            #[inline(always)]
            fn list(&mut self, [a, b, c, _]: Query<T>, mut take: impl FnMut(T)) {
                let Ok(solution) = Self::SOLVE(a.into(), b.into(), c.into()) else { return };
                for amount in solution {
                    take(T::narrow(amount));
                }
            }

            #[inline(always)]
            fn count_pours(&mut self, [a, b, c, amount]: Query<T>) -> Option<usize> {
                let pours = water_jugs::pours(a.into(), b.into(), c.into(), amount.into());
                Some(pours.ok()??.len() as usize)
            }
        }
    };
}

solver!(Solve, "solve", water_jugs::solve, counts_pours: false);
solver!(Arithmetic, "arithmetic", water_jugs::arithmetic::solve, counts_pours: true);
