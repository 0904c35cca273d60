//! A node's name, read as a network address.

/// The host and port of `host:port`. A name with no port, a bare IPv6 address included, is returned unchanged as the host.
pub fn split(name: &str) -> (&str, Option<u16>) {
    let with_port = name.rsplit_once(':').and_then(|(host, port)| {
        let is_address = (!host.contains(':') || host.ends_with(']')) && !port.starts_with('+');
        Some((host, Some(port.parse().ok().filter(|_| is_address)?)))
    });
    with_port.unwrap_or((name, None))
}

/// Whether `text` has only the characters of a host name or an IP address, and can't be mistaken for an option.
pub fn is_host(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with('-')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:".contains(&byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn split_separates_only_a_valid_port() {
        assert_eq!([split("db:5432"), split("[::1]:080")], [("db", Some(5432)), ("[::1]", Some(80))]);
        for name in ["db", "::1", "[::1]", "db:", "db:+1", "db:65536", "db:main"] {
            assert_eq!(split(name), (name, None));
        }
    }
}
