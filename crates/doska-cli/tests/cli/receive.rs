//! `doska receive`.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::support::Desk;

const EXTENSION: &str = "Host: localhost\r\nOrigin: moz-extension://1234";

struct Receiver {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    host: String,
}

impl Receiver {
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command(env!("CARGO_BIN_EXE_doska"));
        command.args(["receive", "--port", "0", "--into", "in", "--json"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut receiver = Self { child, lines, host: String::new() };
        let address = receiver.line()["address"].as_str().unwrap().to_owned();
        receiver.host = format!(
            "127.0.0.1:{}",
            address.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/')
        );
        receiver
    }

    fn line(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }

    /// The status, if the server stayed to give one.
    fn post(&self, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let _ = write!(
            stream,
            "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let mut status = [b' '; 12];
        let _ = stream.read_exact(&mut status);
        String::from_utf8_lossy(&status[9..]).into_owned()
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn problem(name: &str) -> String {
    let tests = [("3\n1 5 2\n", "5\n"), ("2\n-4 7\n", "7\n")]
        .map(|it| json!({"input": it.0, "output": it.1}));
    json!({"name": name, "group": "School", "timeLimit": 1500, "memoryLimit": 64, "tests": tests})
        .to_string()
}

#[test]
fn a_name_is_never_a_path_and_no_folder_is_overwritten() {
    let desk = Desk::new();
    desk.write("in/up/mine", "");
    let mut receiver = Receiver::start(&desk);
    let long = "я".repeat(500);
    let names = [
        ("../../Up", "up-2"),
        ("/up\0\n: \"", "up-3"),
        ("..", "problem"),
        ("А. Сумма", "а-сумма"),
        (&long, &long[..96]),
    ];
    for (name, folder) in names {
        assert_eq!(receiver.post(EXTENSION, &problem(name)), "200");
        assert_eq!(receiver.line(), json!({"folder": format!("in/{folder}"), "tests": 2}));
    }
    assert_eq!(fs::read_dir(desk.path("in/up")).unwrap().count(), 1);
    let settings = fs::read_to_string(desk.path("in/up-3/problem.yaml")).unwrap();
    assert_eq!(
        settings,
        "name: \"/up : \\\"\"\nsource: \"School\"\nlimits:\n  time_limit: 1.5\n  memory: 64\n"
    );
}

#[test]
fn pages_nonsense_and_huge_requests_write_nothing() {
    let desk = Desk::new();
    let receiver = Receiver::start(&desk);
    for origin in ["https://example.com", "http://localhost:8000", "null"] {
        assert_eq!(
            receiver.post(&format!("Host: localhost\r\nOrigin: {origin}"), &problem("A")),
            "403"
        );
    }
    assert_eq!(receiver.post("Host: localhost.example.com", &problem("A")), "403");
    for body in ["", "[]", "{\"name\": \"A\"}", "{\"name\": \"A\", \"tests\": []}"] {
        assert_eq!(receiver.post(EXTENSION, body), "400");
    }
    assert_ne!(receiver.post(EXTENSION, &problem(&"a".repeat(9 << 20))), "200");
    assert!(fs::read_dir(desk.path("in")).unwrap().next().is_none());
    assert_eq!(receiver.post("Host: 127.0.0.1:1", &problem("A")), "200");
}
