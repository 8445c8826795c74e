//! A class that submits at once, on a server that has judged nothing yet.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::process::{children_cpu, doska, released_doska};
use crate::table::Table;

const LEARNERS: usize = 30;
const SOLUTIONS: [(&str, &str); 3] = [
    ("python", include_str!("../peers/snakes/function.py")),
    ("cpp", include_str!("../peers/snakes/function.cpp")),
    ("java", include_str!("../peers/snakes/function.java")),
];

pub(crate) fn run(table: &mut Table) {
    let work = format!("Class, {LEARNERS} learners submit at once in Python, C++ and Java");
    let ours = lesson(doska());
    table.speed(&work, ours, ("the last release", lesson(released_doska())), Some(2.0));
}

/// The CPU seconds of the server and of all that it starts, up to the last verdict.
fn lesson(mut doska: Command) -> f64 {
    let home = tempfile::tempdir().expect("a temporary folder");
    doska.args(["serve", "--no-open", "--listen", "127.0.0.1:0"]);
    doska
        .env("DOSKA_HOME", home.path())
        .env_remove("DOSKA_CACHE")
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let before = children_cpu();
    let mut server = doska.spawn().expect("the command starts");
    let mut lines = BufReader::new(server.stdout.take().expect("it is piped")).lines();
    let address = lines.next().and_then(Result::ok).expect("the first line is the address");
    let verdicts: Vec<_> = thread::scope(|scope| {
        let address = &address;
        let learners = (0..LEARNERS).map(|number| scope.spawn(move || verdict(address, number)));
        learners.collect::<Vec<_>>().into_iter().map(|learner| learner.join().ok()).collect()
    });
    kill_process(Pid::from_child(&server), Signal::TERM).expect("the server is ours");
    server.wait().expect("the server is ours");
    assert!(
        verdicts.iter().flatten().filter(|it| it["verdict"] == "AC").count() == LEARNERS,
        "{verdicts:?}"
    );
    children_cpu() - before
}

/// Joins the class and submits. Returns the reply's last line.
fn verdict(address: &str, number: usize) -> Value {
    let (host, query) = address.trim_start_matches("http://").split_once('/').expect("an address");
    let mut browser = Browser { host, cookie: String::new() };
    browser.send(&format!("GET /{query}"), "text/plain", "");
    browser.send("POST /join", "application/x-www-form-urlencoded", &format!("name=L{number}"));

    let (language, code) = SOLUTIONS[number % SOLUTIONS.len()];
    // No two learners write the same, so no build can be reused.
    let comment = if language == "python" { "#" } else { "//" };
    let solution = json!({"language": language, "source": format!("{code}{comment} {number}\n")});
    let reply =
        browser.send("POST /api/problems/snakes/submit", "application/json", &solution.to_string());
    serde_json::from_str(reply.lines().last().unwrap_or_default()).expect("a line of JSON")
}

struct Browser<'a> {
    host: &'a str,
    cookie: String,
}

impl Browser<'_> {
    /// In HTTP/1.0, where a reply is all that comes before the connection closes.
    fn send(&mut self, request: &str, kind: &str, body: &str) -> String {
        let (Self { host, cookie }, length) = (&self, body.len());
        let message = format!(
            "{request} HTTP/1.0\r\nHost: {host}\r\nCookie: {cookie}\r\nContent-Type: {kind}\r\n\
             Content-Length: {length}\r\n\r\n{body}"
        );
        let mut connection = TcpStream::connect(host).expect("the server listens");
        let mut reply = String::new();
        connection.write_all(message.as_bytes()).expect("the server reads");
        connection.read_to_string(&mut reply).expect("the server replies");
        let set =
            reply.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
        if let Some(cookie) = set {
            cookie.clone_into(&mut self.cookie);
        }
        reply
    }
}
