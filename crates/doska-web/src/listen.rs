//! Where the server listens, and the address that it gives out.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use crate::StartError;

/// Drafts belong to an origin, so the port should be the same from day to day.
const DEFAULT_PORT: u16 = 8642;
/// How many ports from the default one are tried when none was asked for.
const PORTS_TRIED: u16 = 20;

pub(crate) struct Listening {
    pub(crate) socket: TcpListener,
    /// What stands between `http://` and the port in the site's address.
    pub(crate) host: String,
    pub(crate) port: u16,
}

/// `address` is a number or a name, perhaps with a port. Without one, the site is on loopback.
pub(crate) fn bind(address: Option<&str>, port: Option<u16>) -> Result<Listening, StartError> {
    let address = address.unwrap_or("127.0.0.1");
    let unusable = || StartError::Address(address.to_owned());
    let (name, own_port) = split(address).ok_or_else(unusable)?;
    let found = (name.as_str(), 0).to_socket_addrs().map_err(|_| unusable())?;
    let ip = found.min_by_key(SocketAddr::is_ipv6).ok_or_else(unusable)?.ip();

    let ports = match own_port.or(port) {
        Some(port) => port..=port,
        None => DEFAULT_PORT..=DEFAULT_PORT + PORTS_TRIED - 1,
    };
    let asked = SocketAddr::new(ip, *ports.start());
    let refused = |cause: io::Error| StartError::Listen { address: asked, cause };
    let candidates: Vec<_> = ports.map(|port| SocketAddr::new(ip, port)).collect();
    let socket = TcpListener::bind(&*candidates).map_err(refused)?;
    let port = socket.local_addr().map_err(refused)?.port();

    let host = match name.parse() {
        _ if ip.is_unspecified() => network_address().to_string(),
        Ok(IpAddr::V6(ip)) => format!("[{ip}]"),
        _ => name,
    };
    Ok(Listening { socket, host, port })
}

fn split(address: &str) -> Option<(String, Option<u16>)> {
    if let Ok(ip) = address.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Some((ip.to_string(), None));
    }
    let Some((name, port)) = address.rsplit_once(':') else {
        // The resolver would take a bare port for a numeric address.
        return address.contains(char::is_alphabetic).then(|| (address.to_owned(), None));
    };
    Some((name.trim_matches(['[', ']']).to_owned(), Some(port.parse().ok()?)))
}

/// This machine's address on the local network, as well as can be told.
fn network_address() -> IpAddr {
    const VIRTUAL: [&str; 6] = ["docker", "br-", "virbr", "veth", "tun", "utun"];
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    interfaces
        .filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback())
        .min_by_key(|interface| {
            let is_virtual = VIRTUAL.iter().any(|prefix| interface.name.starts_with(prefix));
            (is_virtual, interface.is_link_local())
        })
        .map_or(Ipv4Addr::LOCALHOST.into(), |interface| interface.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_have_a_port() {
        for (address, name, port) in [
            ("0.0.0.0", "0.0.0.0", None),
            ("127.0.0.1:80", "127.0.0.1", Some(80)),
            ("::1", "::1", None),
            ("[::1]", "::1", None),
            ("[::1]:80", "::1", Some(80)),
            ("room.test:80", "room.test", Some(80)),
        ] {
            assert_eq!(split(address), Some((name.to_owned(), port)));
        }
        assert!(["", "8000", "room.test:port", "1.2.3"].iter().all(|bad| split(bad).is_none()));
    }
}
