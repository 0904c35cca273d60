#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ringscope_fuzz::check_scenario(ringscope::Scenario::from_bytes(bytes)));
