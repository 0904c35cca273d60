#![no_main]

libfuzzer_sys::fuzz_target!(|payload: &str| ringscope_fuzz::check_scenario(ringscope::scenario::link::decode(payload)));
