#![no_main]

use water_jugs_fuzz::properties::arguments_give_a_valid_command_or_a_message;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| arguments_give_a_valid_command_or_a_message(bytes));
