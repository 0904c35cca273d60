//! Shorter forms of node names that still tell the nodes apart.

use super::{Name, NodeId};
use unicode_segmentation::UnicodeSegmentation;

/// How much of a name a label keeps. No two nodes have the same label at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelLevel {
    /// `cache-05.example.internal:11211`
    Full,
    /// Up to the token that makes it unique: `cache-05`.
    Prefix,
    /// That without the tokens that all names start with: `05`.
    Distinct,
}

impl LabelLevel {
    pub const ALL: [Self; 3] = [Self::Full, Self::Prefix, Self::Distinct];
}

#[derive(Debug)]
pub struct NodeLabels {
    /// At each [`NodeId::index`]: the name, and the length of its unique prefix.
    names: Vec<Option<(Name, usize)>>,
    /// The length of the prefix that all names share.
    common_len: usize,
}

/// The byte offsets at which a name can be cut: between runs of letters, of digits and of punctuation.
fn find_token_boundaries(name: &str) -> impl Iterator<Item = usize> {
    let classify =
        |grapheme: &str| grapheme.chars().next().map(|first| (first.is_ascii_digit(), first.is_alphanumeric()));
    let mut previous = None;
    let graphemes = name.grapheme_indices(true).filter(move |(_, grapheme)| {
        let class = classify(grapheme);
        std::mem::replace(&mut previous, class) != class
    });
    graphemes.map(|(offset, _)| offset).chain([name.len()])
}

fn count_common_bytes(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
}

impl NodeLabels {
    /// `names` has an entry at each [`NodeId::index`].
    pub(super) fn new(names: Vec<Option<Name>>) -> Self {
        let mut sorted_names: Vec<(&Name, usize)> =
            names.iter().zip(0..).filter_map(|(name, index)| Some((name.as_ref()?, index))).collect();
        sorted_names.sort_unstable();
        let mut labels = vec![None; names.len()];
        for (rank, &(name, index)) in sorted_names.iter().enumerate() {
            // In sorted order, the longest shared prefix is with a neighbor.
            let neighbors = [rank.wrapping_sub(1), rank + 1].into_iter().filter_map(|rank| sorted_names.get(rank));
            let shared_len = neighbors.map(|(other, _)| count_common_bytes(name, other)).max().unwrap_or(0);
            let prefix_len = find_token_boundaries(name).find(|&offset| offset > shared_len).unwrap_or(name.len());
            labels[index] = Some((name.clone(), prefix_len));
        }
        let common_len = match &sorted_names[..] {
            [(first, _), .., (last, _)] => {
                let max_len = count_common_bytes(first, last).min(first.len() - 1);
                let is_shared_boundary = |offset: &usize| find_token_boundaries(last).any(|other| other == *offset);
                find_token_boundaries(first)
                    .take_while(|&offset| offset <= max_len)
                    .filter(is_shared_boundary)
                    .last()
                    .unwrap_or(0)
            }
            _ => 0,
        };
        Self { names: labels, common_len }
    }

    pub fn get(&self, id: NodeId, level: LabelLevel) -> &str {
        let Some(Some((name, prefix_len))) = self.names.get(id.index()) else { return "" };
        match level {
            LabelLevel::Full => name,
            LabelLevel::Prefix => &name[..*prefix_len],
            LabelLevel::Distinct => &name[self.common_len..*prefix_len],
        }
    }

    /// The longest label of at most `max_chars` characters, or else the shortest one.
    pub fn get_within(&self, id: NodeId, max_chars: usize) -> &str {
        let labels = LabelLevel::ALL.map(|level| self.get(id, level));
        labels.into_iter().find(|label| label.chars().count() <= max_chars).unwrap_or(labels[2])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn get_labels(names: &[&str], level: LabelLevel) -> Vec<String> {
        let labels = NodeLabels::new(names.iter().map(|&name| Some(name.into())).collect());
        (0..names.len() as u32).map(|id| labels.get(NodeId(id), level).to_owned()).collect()
    }

    #[test]
    fn labels_keep_the_token_that_differs() {
        let hosts =
            ["cache-05.example.internal:11211", "cache-06.example.internal:11211", "cache-16.example.internal:11211"];
        assert_eq!(get_labels(&hosts, LabelLevel::Prefix), ["cache-05", "cache-06", "cache-16"]);
        assert_eq!(get_labels(&hosts, LabelLevel::Distinct), ["05", "06", "16"]);
        assert_eq!(
            get_labels(&["10.0.1.12:80", "10.0.2.12:80", "10.0.2.13:80"], LabelLevel::Distinct),
            ["1", "2.12", "2.13"]
        );
    }

    #[test]
    fn labels_are_unique_and_not_empty_for_random_names() {
        let mut random = fastrand::Rng::with_seed(1);
        let tokens = ["a", "ab", "1", "12", "-", ".", "节", "芃", "e\u{301}", "👨‍👩‍👧"];
        for _ in 0..2000 {
            let create_name = |_| (0..random.usize(1..5)).map(|_| random.choice(tokens).unwrap()).collect::<String>();
            let names: std::collections::BTreeSet<String> = (0..3).map(create_name).collect();
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            for level in LabelLevel::ALL {
                let labels: std::collections::BTreeSet<_> = get_labels(&names, level).into_iter().collect();
                assert!(labels.len() == names.len() && !labels.contains(""), "{names:?}: {labels:?}");
            }
        }
    }
}
