//! Key files, as people save them.

mod common;

use common::read_import;
use ringscope::analysis::block_on;
use ringscope::import::key_file::{self, Delimiter, FormatOverrides, Measure, Preview, Reader, Summary};
use ringscope::import::size::SizeFormat;
use ringscope::scenario::KeyList;
use ringscope::{ErrorKind, Result};
use std::collections::HashMap;

const TABLE: &str = include_str!("samples/keys.csv");

fn create_preview(name: &str, text: &str) -> Preview {
    Preview::new(name, text, true, FormatOverrides::default()).unwrap()
}

/// Reads the text whole, and checks that reading it a character at a time gives the same.
fn read_with(name: &str, text: &str, overrides: FormatOverrides) -> Result<(KeyList, Summary)> {
    let format = Preview::new(name, text, true, overrides)?.format;
    let read = |chunks: &mut dyn Iterator<Item = &str>| {
        let mut reader = Reader::new(format);
        for chunk in chunks {
            reader.feed(chunk, 0.5)?;
        }
        block_on(reader.finish(|_, _| async {}))
    };
    let unchunked = read(&mut [text].into_iter());
    assert_eq!(unchunked, read(&mut text.split("")));
    unchunked
}

fn read(name: &str, text: &str) -> Result<(KeyList, Summary)> {
    read_with(name, text, FormatOverrides::default())
}

fn read_keys(name: &str, text: &str) -> Vec<String> {
    read(name, text).unwrap().0.iter().map(str::to_owned).collect()
}

fn get_warning_ids(name: &str, text: &str) -> Vec<String> {
    create_preview(name, text).warnings.into_iter().map(|warning| warning.id().to_owned()).collect()
}

#[test]
fn lines_are_not_split_or_trimmed() {
    let text = "007\r\n7\n\n a long key, with a\ttab \r\"q\"\r\n\r\n7\n用户";
    assert_eq!(read_keys("keys.txt", text), ["007", "7", " a long key, with a\ttab ", "\"q\"", "用户"]);
    let expected = Summary { row_count: 8, key_count: 5, duplicate_count: 1, empty_row_count: 2, ..Summary::default() };
    assert_eq!(read("keys.txt", text).unwrap().1, expected);
}

#[test]
fn syntax_does_not_become_part_of_a_key() {
    assert_eq!(read_keys("keys.csv", ",customer,bytes\n0,acme,100\n1,globex,200"), ["acme", "globex"]);
    for text in ["\"user:1\"\n\"user:2\"", "key|bytes\nuser:1|100\nuser:2|200"] {
        assert!(create_preview("keys.txt", text).question.is_some(), "{text}");
        assert_eq!(read_keys("keys.txt", text), ["user:1", "user:2"]);
    }
    assert_eq!(read("keys.json", "[\n \"a\",\n \"b\"\n]").unwrap_err().message().id(), "file-json");
}

#[test]
fn well_formed_table_needs_no_overrides() {
    let preview = create_preview("keys.csv", TABLE);
    assert_eq!((preview.header, preview.question), (vec!["key".into(), "region".into(), "bytes".into()], None));
    let (list, summary) = read("keys.csv", TABLE).unwrap();
    assert_eq!(list.iter().take(5).collect::<Vec<_>>(), ["007", "7", "9007199254740993", " padded ", "a,b"]);
    assert_eq!((&list.sizes[..2], summary.row_count, summary.key_count), (&[100.0, 819.0][..], 40, 40));
}

#[test]
fn table_variants_give_the_same_keys() {
    let with = |delimiter: &str| TABLE.replace(',', delimiter).replace(&format!("a{delimiter}b"), "a,b");
    for (name, text) in [
        ("k.csv", TABLE.replace('\n', "\r\n")),
        ("k.csv", TABLE.replace('\n', "\r")),
        ("k.csv", TABLE.trim_end().to_owned()),
        ("K.CSV", with(";")),
        ("k.csv", with("\t")),
        ("k.tsv", with("\t")),
        ("k.csv", format!("sep=;\n{}", with(";"))),
        ("k.csv", format!("Keys of the cache\n\n{TABLE}")),
        ("k.csv", format!("\"Export, March\",,\nPrinted,2026-03-01\n,,\n{TABLE},,\n\n")),
        ("k.csv", TABLE.replace('\n', ",\n")),
        ("k.csv", format!("{TABLE}   \n")),
        ("k.csv", TABLE.replace("east", "\"far\r\neast\"")),
        ("k.csv", TABLE.replace("key,region,bytes", "键,地区,大小")),
    ] {
        assert_eq!(create_preview(name, &text).question, None, "{text}");
        assert_eq!(read(name, &text).unwrap().0, read("k.csv", TABLE).unwrap().0, "{text}");
    }
}

#[test]
fn header_is_detected_or_produces_a_warning() {
    assert_eq!(read_keys("k.csv", "a,1\nb,2"), ["a", "b"]);
    assert_eq!(read_keys("k.csv", "who,n\na,1\nb,2"), ["a", "b"]);
    assert_eq!(read_keys("k.csv", "user:1\nuser:2"), ["user:1", "user:2"]);
    assert_eq!(read_keys("k.csv", "All our users\nuser_id\n1\n2"), ["1", "2"]);
    assert_eq!(read_keys("k.csv", "key\na;b\nc;d"), ["a;b", "c;d"]);
    for (name, text) in [("k.csv", "alice\nbob"), ("k.csv", "buyer\n1\n2")] {
        assert_eq!(get_warning_ids(name, text), ["file-maybe-header"], "{text}");
        let (list, _) =
            read_with(name, text, FormatOverrides { has_header: Some(true), ..FormatOverrides::default() }).unwrap();
        assert_eq!(list.iter().collect::<Vec<_>>(), read_keys(name, text)[1..]);
    }
}

#[test]
fn ambiguous_format_produces_a_question_or_warning() {
    assert_eq!(create_preview("k.csv", "a;1,5\nb;2,5").question.unwrap().message().id(), "file-which-delimiter");
    assert_eq!(create_preview("", "a\t1\nb\t2").question.unwrap().message().id(), "file-tabs-in-text");
    assert_eq!(get_warning_ids("k.txt", "a,1\nb,2"), ["file-maybe-table"]);
    assert_eq!(get_warning_ids("k.csv", "id\n9.0072E+15"), ["file-header", "file-key-rounded"]);
    assert_eq!(get_warning_ids("k.csv", "rank,name\n1,a"), ["file-header", "file-other-key"]);
    assert_eq!(read_keys("k.csv", "bytes,name\n1,a"), ["a"]);
    let chosen = FormatOverrides { delimiter: Some(Delimiter::Semicolon), ..FormatOverrides::default() };
    assert_eq!(Preview::new("k.csv", "a;1,5\nb;2,5", true, chosen).unwrap().question, None);
}

#[test]
fn malformed_row_is_reported_by_line_or_skipped() {
    let start = "key,bytes\r\n\"two\nlines\",1\r\n\r\nb,\r\n,3\r\n";
    for (row, message) in [
        ("c,d,4", "Line 7 has 3 cells"),
        ("c", "Line 7 has 1 cell,"),
        ("3 rowers", "Line 7 has 1 cell,"),
        ("c,many", "Line 7: \"many\""),
    ] {
        let text = [start, row].concat();
        assert!(read("k.csv", &text).unwrap_err().to_string().starts_with(message), "{row}");
        assert_eq!(read("k.csv", &text).unwrap_err().kind(), ErrorKind::MalformedRow);
        let (_, summary) =
            read_with("k.csv", &text, FormatOverrides { skip_malformed_rows: true, ..FormatOverrides::default() })
                .unwrap();
        let expected = Summary {
            row_count: 5,
            key_count: 2,
            empty_row_count: 1,
            keyless_row_count: 1,
            malformed_row_count: 1,
            blank_size_count: 1,
            ..Summary::default()
        };
        assert_eq!(summary, expected);
    }
    let unclosed = read("k.csv", &[start, "\"c,4\nd,5\n"].concat()).unwrap_err();
    assert_eq!(unclosed.kind(), ErrorKind::UnclosedQuote);
    assert!(unclosed.to_string().starts_with("Line 7 opens a quote"));
}

#[test]
fn footer_of_unaligned_psql_output_is_skipped() {
    assert_eq!(read_keys("keys.txt", "key|bytes\na|1\nb|2\n(2 rows)\n"), ["a", "b"]);
}

#[test]
fn totals_row_is_not_read_as_a_key() {
    let text = "key,bytes\na,1\nb,2\nTotal,3\n";
    assert_eq!(read("k.csv", text).unwrap_err().message().id(), "file-total-row");
    assert_eq!(read("k.csv", text).unwrap_err().kind(), ErrorKind::MalformedRow);
    let (list, summary) =
        read_with("k.csv", text, FormatOverrides { skip_malformed_rows: true, ..FormatOverrides::default() }).unwrap();
    assert_eq!((list, summary.malformed_row_count), (read("k.csv", "key,bytes\na,1\nb,2").unwrap().0, 1));
    assert_eq!(read_keys("k.csv", &text.replace('3', "9")), ["a", "b", "Total"]);
}

#[test]
fn binary_and_empty_files_are_rejected() {
    assert_eq!(key_file::detect_encoding(b"PK\x03\x04\x14\0", None).unwrap_err().message().id(), "file-binary");
    assert_eq!(read("k.txt", "a\nb\0").unwrap_err().message().id(), "file-binary");
    assert_eq!(read("k.csv", "key,size\n\n").unwrap_err().message().id(), "file-no-keys");
    assert_eq!(
        ["", "\0"].map(|text| read("k.txt", text).unwrap_err().kind()),
        [ErrorKind::EmptyFile, ErrorKind::BinaryFile]
    );
    assert_eq!(key_file::detect_encoding(b"\xff\xfek\0", None), Ok("UTF-16LE"));
    assert_eq!(key_file::detect_encoding(b"\xbc\xfc", Some("gb18030")), Ok("gb18030"));
}

#[test]
fn only_keys_that_fit_a_bigint_are_all_integers() {
    let all_integers = |text| read("", text).unwrap().1.all_integers;
    assert!(all_integers("1\n-9223372036854775808"));
    assert!(!all_integers("1\n9223372036854775808") && !all_integers("1\n2 ") && !all_integers("-"));
}

#[test]
fn duplicate_merging_matches_a_hash_map() {
    let mut random = fastrand::Rng::with_seed(7);
    let rows: Vec<String> = (0..150_000).map(|_| format!("k{}", random.u32(..90_000) / random.u32(1..4))).collect();
    let (mut order, mut counts) = (Vec::new(), HashMap::new());
    for row in &rows {
        *counts.entry(row).or_insert_with(|| {
            order.push(row);
            0.0
        }) += 1.0;
    }
    let counted = FormatOverrides { measure: Some(Measure::Rows), ..FormatOverrides::default() };
    let (list, summary) = read_with("", &rows.join("\n"), counted).unwrap();
    assert!(list.iter().eq(order.iter().copied()));
    assert!(list.sizes.iter().eq(order.iter().map(|key| &counts[key])));
    assert_eq!(summary.duplicate_count as usize, rows.len() - order.len());
}

#[track_caller]
fn assert_keys(name: &str, text: &str, expected_keys: &[&str], expected_bytes: f64) {
    let (keys, _) = read(name, text).unwrap();
    assert_eq!(
        (keys.iter().collect::<Vec<_>>(), keys.sizes.iter().sum::<f64>()),
        (expected_keys.to_vec(), expected_bytes),
        "{text}"
    );
    assert_eq!(create_preview(name, text).question, None);
}

#[test]
fn tool_listings_are_read_with_any_line_ending() {
    for (name, keys, bytes) in [
        ("keys-redis-listing.txt", &["token:9f", "cart:17", "cart:18", "{eu}:stock"][..], 0.0),
        ("keys-metadump.txt", &["nav", "page:about", "page:home"], 259.0),
        ("keys-sql-table.txt", &["acorn", "birch", "cedar", "dogwood"], 757_760.0),
        ("keys-rdb-tools.csv", &["cart:17", "token:9f", "queue:mail", "tags:blue"], 9_048.0),
    ] {
        for line_ending in ["\n", "\r\n", "\r"] {
            assert_keys(name, &read_import(name).replace('\n', line_ending), keys, bytes);
        }
    }
    assert_keys(
        "",
        "127.0.0.1:6379> keys *\n 1) \"a\\\"b\"\n10) \"\\xe9\\x94\\xae\"\n127.0.0.1:6379> ",
        &["a\"b", "键"],
        0.0,
    );
    let mysql = "mysql> select * from t;\n+-----+------+\n| key | size |\n+-----+------+\n| a|b |    5 |\n| c   | NULL |\n+-----+------+\n2 rows in set (0.00 sec)";
    assert_keys("", mysql, &["a|b", "c"], 5.0);
    assert_keys("", "\n id\n----\n  1\n\n---MORE---\n id\n----\n  2\n\n(2 rows)", &["1", "2"], 0.0);
    assert_eq!(read("", &read_import("keys-bigkeys.txt")).unwrap_err().message().id(), "file-key-report");
    assert_eq!(read("", "1) \"a\"\nb").unwrap_err().message().id(), "file-listing-row");
}

#[test]
fn named_columns_are_selected() {
    for name in ["keys-id-first.csv", "keys-camel.csv"] {
        let (keys, _) = read(name, &read_import(name)).unwrap();
        assert_eq!((keys.get(0), keys.sizes.iter().sum::<f64>()), ("user:alice", 20_000.0));
    }
    assert!(
        read("k.csv", &read_import("keys-uuid.csv")).unwrap().1.all_uuids
            && read("k.csv", &read_import("keys-int.csv")).unwrap().1.all_integers
    );
}

#[test]
fn a_header_is_stated_or_asked_about() {
    assert_keys("k.csv", "key,2024,2025\na,1,2", &["a"], 0.0);
    assert_eq!(get_warning_ids("k.csv", "key,2024,2025\na,1,2"), ["file-header"]);
    for (name, text) in [("k.csv", "api_key\nuser:1\nuser:2"), ("k.csv", "api_key,5\nsession,6"), ("k.txt", "\nkey\na")]
    {
        assert_eq!(create_preview(name, text).question.unwrap().message().id(), "file-which-header", "{text}");
    }
}

#[test]
fn sizes_are_read_or_asked_about() {
    assert_keys(
        "k.csv",
        "key;size\na;1.200\nb;1.000.000\nc;0,5 KiB\nd;2 000 bytes",
        &["a", "b", "c", "d"],
        1_003_712.0,
    );
    assert_keys("k.csv", "key,Size (MiB)\na,2", &["a"], 2_097_152.0);
    let german = read_import("keys-german-thousands.csv");
    for (text, kind, size_format, expected) in [
        (&*german, ErrorKind::AmbiguousSeparator, SizeFormat { decimal_separator: Some(','), kilobyte: None }, 1200.0),
        ("key,size\na,8 kB", ErrorKind::AmbiguousUnit, SizeFormat::BINARY, 8192.0),
        ("key,size_kb\na,8", ErrorKind::AmbiguousUnit, SizeFormat::BINARY, 8192.0),
    ] {
        assert_eq!(read("k.csv", text).unwrap_err().kind(), kind);
        assert_eq!(
            read_with("k.csv", text, FormatOverrides { size_format, ..FormatOverrides::default() }).unwrap().0.sizes[0],
            expected
        );
    }
}

#[test]
fn stray_quotes_are_kept_or_reported() {
    assert_eq!(read_keys("k.tsv", &read_import("keys-quote.tsv"))[3], "\"dave\" said");
    assert_eq!(read("k.csv", "key,size\n\"dave\" said,1").unwrap_err().kind(), ErrorKind::StrayQuote);
}

#[test]
fn repeated_byte_order_marks_and_headers_are_skipped() {
    let (keys, summary) = read("k.txt", &read_import("keys-cat-two.txt")[3..]).unwrap();
    assert_eq!((keys.get(10), summary.byte_order_mark_count), ("user:mallory", 1));
    assert_keys("k.csv", "key,size\na,1\nkey,size\nb,2", &["a", "b"], 3.0);
    assert_keys("k.csv", "key\na\n\u{feff}key\nb\u{feff}", &["a", "b\u{feff}"], 0.0);
}
