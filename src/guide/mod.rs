//! Guides. They exist only in the documentation.

// Each guide ends with links to files, for those who read it in the repository. In Markdown the first
// definition of a link counts, so these take their place here.
macro_rules! guides {
    ($($name:ident),*) => {$(
        /// [firmware guide]: crate::guide::firmware
        /// [measurements]: crate::guide::measurements
        /// [table guide]: crate::guide::table
        /// [arithmetic guide]: crate::guide::arithmetic
        /// [benchmarks guide]: crate::guide::benchmarks
        /// [`arithmetic::solve`]: crate::arithmetic::solve
        /// [`pours`]: crate::pours
        /// [`dose`]: crate::dose
        /// [`Pours::next_pour`]: crate::Pours::next_pour
        ///
        #[doc = include_str!(concat!(stringify!($name), ".md"))]
        pub mod $name {}
    )*};
}

guides!(firmware, measurements, table, arithmetic, command, benchmarks, changelog, contributing);

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
