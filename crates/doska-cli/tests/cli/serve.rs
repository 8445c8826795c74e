//! Starting the site. The site itself is tested by scripts/test-browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::support::{Desk, doska};

struct Serving(Child);

impl Drop for Serving {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn the_first_line_is_an_address_that_lets_a_browser_in() {
    let desk = Desk::new();
    let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
    command
        .args(["serve", "--port", "0", "--no-open"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut serving = Serving(command.spawn().unwrap());
    let address =
        BufReader::new(serving.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let (host, query) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    assert!(host.starts_with("127.0.0.1:") && query.starts_with("?token="), "{address}");

    let mut connection = TcpStream::connect(host).unwrap();
    write!(connection, "GET /{query} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n")
        .unwrap();
    let mut reply = String::new();
    connection.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 303") && reply.contains("set-cookie"), "{reply}");
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let ran = doska(&format!("serve --no-open --port {port}"), "");
    assert_eq!((ran.code, ran.stdout.as_str()), (4, ""));
    assert!(ran.stderr.contains(&format!("127.0.0.1:{port}")), "{ran:?}");
}

#[test]
fn a_port_is_not_an_address() {
    assert!(doska("serve --no-open --listen 8000", "").refusal().contains("8000"));
}
