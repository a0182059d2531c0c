//! Cures for the compiler's faults on any AVR. The firmware guide of `water-jugs` lists those faults.

#[cfg(not(guarded))]
compile_error!("build.rs must call `guard` from src/cures/guards.rs");

mod checked_product;
mod comparison;
#[cfg(has_multiplier)]
mod short_products;
