#![no_main]

use water_jugs_fuzz::properties::a_solution_agrees_with_itself_and_with_the_search;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| a_solution_agrees_with_itself_and_with_the_search(
    bytes
));
