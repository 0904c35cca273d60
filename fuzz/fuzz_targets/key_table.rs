#![no_main]

use ringscope::analysis::block_on;
use ringscope::import::key_file::{FormatOverrides, Measure, Preview, Reader};
use std::collections::HashSet;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lenient =
        FormatOverrides { skip_malformed_rows: true, measure: Some(Measure::Column(1)), ..FormatOverrides::default() };
    let with_header = FormatOverrides {
        has_header: Some(true),
        title_lines: Some(1),
        key_column: Some(2),
        ..FormatOverrides::default()
    };
    for (name, overrides) in
        [("k.csv", FormatOverrides::default()), ("k.csv", lenient), ("k.tsv", with_header), ("", with_header)]
    {
        let Ok(Preview { format, .. }) = Preview::new(name, text, true, overrides) else { continue };
        let read = |chunks: &mut dyn Iterator<Item = &str>| {
            let mut reader = Reader::new(format);
            for chunk in chunks {
                reader.feed(chunk, 0.5)?;
            }
            block_on(reader.finish(|_, _| async {}))
        };
        // With several errors, which is reported first may depend on the chunk boundaries.
        match (read(&mut [text].into_iter()), read(&mut text.split(""))) {
            (Err(error), Err(_)) => ringscope_fuzz::assert_localized(&error),
            (unchunked, chunked) => {
                assert_eq!(unchunked, chunked);
                let (keys, _) = unchunked.unwrap();
                assert_eq!(keys.iter().filter(|key| !key.is_empty()).collect::<HashSet<_>>().len(), keys.len());
                assert!(keys.sizes.is_empty() || keys.sizes.len() == keys.len());
            }
        }
    }
});
