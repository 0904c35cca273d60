//! Hash tags, which make several keys share a node.

/// Returns the bytes between the first `open` and the first `close` after it, unless there are none.
pub fn find(key: &[u8], [open, close]: [u8; 2]) -> Option<&[u8]> {
    let rest = &key[key.iter().position(|&byte| byte == open)? + 1..];
    Some(&rest[..rest.iter().position(|&byte| byte == close)?]).filter(|tag| !tag.is_empty())
}
