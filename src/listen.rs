use std::net::{SocketAddr, TcpListener};

use eralk_core::Diagnostic;

/// Listens on the first of the addresses that is free.
pub fn listen(addresses: &[SocketAddr]) -> Result<TcpListener, Diagnostic> {
    TcpListener::bind(addresses).map_err(|error| {
        Diagnostic::error(
            format!("could not listen on {}: {error}", addresses[0]),
            Some("choose another with --port".into()),
        )
    })
}
