//! Classifies columns by name.

use crate::import::size::SizeUnit;

const KEY_NAMES: &[&str] = &["key", "keys", "id", "name", "uuid", "url", "path", "键", "主键", "名称", "编号"];
const SIZE_NAMES: &[&str] = &["size", "bytes", "memory", "大小", "字节", "字节数"];
const TRAFFIC_NAMES: &[&str] = &["traffic", "requests", "hits", "qps", "rps", "流量", "请求数", "访问量"];

/// Splits `size_in_bytes`, `sizeBytes` and `Size (bytes)` into lowercase words. Text that looks like a key has none.
fn split_words(cell: &str) -> Vec<String> {
    if cell.contains(|next: char| next.is_ascii_digit() || next == ':') {
        return Vec::new();
    }
    let mut spaced = String::new();
    for character in cell.replace("iB", "ib").replace("kB", "kb").chars() {
        spaced.extend((character.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(character);
    }
    spaced
        .split(['_', ' ', '(', ')', '（', '）', '[', ']'])
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn ends_with_any(cell: &str, names: &[&str]) -> bool {
    split_words(cell).last().is_some_and(|word| names.contains(&word.as_str()))
}

pub fn is_exact_key_name(cell: &str) -> bool {
    matches!(&*cell.trim().to_lowercase(), "key" | "键")
}

/// Whether a cell is only a usual name of a key column, which is unlikely to be a key itself.
pub fn is_plain_key_name(cell: &str) -> bool {
    matches!(&*cell.trim().to_lowercase(), "key" | "keys" | "id" | "uuid" | "键" | "主键")
}

pub fn ends_with_key(cell: &str) -> bool {
    ends_with_any(cell, &["key"])
}

pub fn is_key_name(cell: &str) -> bool {
    ends_with_any(cell, KEY_NAMES)
}

pub fn is_size_name(cell: &str) -> bool {
    ends_with_any(cell, SIZE_NAMES)
        || (find_unit(cell).is_some() && split_words(cell).iter().any(|word| SIZE_NAMES.contains(&word.as_str())))
}

pub fn is_traffic_name(cell: &str) -> bool {
    ends_with_any(cell, TRAFFIC_NAMES)
}

pub fn is_column_name(cell: &str) -> bool {
    is_key_name(cell) || is_size_name(cell) || is_traffic_name(cell)
}

/// Returns the unit that ends a name such as `size_kb`.
pub fn find_unit(cell: &str) -> Option<SizeUnit> {
    SizeUnit::parse(split_words(cell).last().filter(|word| word.len() > 1)?)
}
