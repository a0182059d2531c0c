#![no_main]

use water_jugs_fuzz::properties::reading_does_not_depend_on_how_the_bytes_arrive;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| reading_does_not_depend_on_how_the_bytes_arrive(bytes));
