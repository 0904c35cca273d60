#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| match ringscope::import::config::parse(text) {
    Ok(blocks) => blocks.into_iter().for_each(|block| ringscope_fuzz::check_scenario(block.scenario)),
    Err(error) => ringscope_fuzz::assert_localized(&error),
});
