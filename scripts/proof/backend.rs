//! A server that answers every HTTP or Redis request with its own address.

use crate::harness::{Harness, ProofResult};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};

/// It runs until the process exits. Some servers get memcached's port, which twemproxy omits from their labels.
pub fn start_backend(harness: &mut Harness) -> ProofResult<SocketAddr> {
    let (host, port) = (harness.generate_host(), (harness.random.u8(..4) == 0).then_some(11211));
    let address = harness.allocate_address(host, port)?;
    let listener = TcpListener::bind(address)?;
    std::thread::spawn(move || {
        listener.incoming().flatten().for_each(|stream| _ = serve_connection(stream, &address.to_string()))
    });
    Ok(address)
}

/// Requests are sent one at a time and are small, so each read is one request.
fn serve_connection(mut stream: TcpStream, body: &str) -> std::io::Result<()> {
    let mut request = [0; 4096];
    while stream.read(&mut request)? > 0 {
        if request[0] != b'*' {
            return stream
                .write_all(format!("HTTP/1.0 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
        }
        stream.write_all(format!("${}\r\n{body}\r\n", body.len()).as_bytes())?;
    }
    Ok(())
}
