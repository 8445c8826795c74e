//! The judge's side of a Rust function. `src/solution/protocol.rs` describes the exchange.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::io::FromRawFd;

/// Text is a list of code points.
pub enum Value {
    Whole(i64),
    Real(f64),
    List(Vec<Value>),
}

/// Answers each request with `call`, and ends the process.
pub fn serve(call: fn(&[Value], &mut String)) -> ! {
    // SAFETY: the judge opens both for this process, and nothing else here uses them.
    let (requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let (mut requests, mut header) = (BufReader::new(requests), String::new());
    while requests.read_line(&mut header).unwrap() > 0 {
        let mut body = vec![0; header.split_whitespace().nth(1).unwrap().parse().unwrap()];
        requests.read_exact(&mut body).unwrap();
        let mut answer = String::new();
        call(parse(&mut std::str::from_utf8(&body).unwrap()).items(), &mut answer);
        std::io::stdout().flush().unwrap();
        replies.write_all(format!("answer {}\n{}", answer.len(), answer).as_bytes()).unwrap();
        header.clear();
    }
    std::process::exit(0)
}

fn parse(rest: &mut &str) -> Value {
    if !rest.starts_with('[') {
        let (number, after) = rest.split_at(rest.find([',', ']']).unwrap());
        *rest = after;
        return number.parse().map_or_else(|_| Value::Real(number.parse().unwrap()), Value::Whole);
    }
    let mut items = Vec::new();
    *rest = &rest[1..];
    while !rest.starts_with(']') {
        items.push(parse(rest));
        *rest = rest.strip_prefix(',').unwrap_or(rest);
    }
    *rest = &rest[1..];
    Value::List(items)
}

impl Value {
    fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { misfit() }
    }
}

fn misfit() -> ! {
    eprintln!("the type of a parameter does not fit the input; compare it with the starter code");
    std::process::exit(1)
}

pub trait Argument {
    fn read(value: &Value) -> Self;
}

pub trait Answer {
    fn put(&self, text: &mut String);
}

macro_rules! numbers {
    ($($kind:ty)*) => {$(
        impl Argument for $kind {
            fn read(value: &Value) -> Self {
                match value {
                    Value::Whole(number) => *number as Self,
                    Value::Real(number) => *number as Self,
                    Value::List(_) => char::read(value) as u32 as Self,
                }
            }
        }

        impl Answer for $kind {
            fn put(&self, text: &mut String) {
                write!(text, "{:?}", self).unwrap();
            }
        }
    )*};
}
numbers!(i8 u8 i16 u16 i32 u32 i64 u64 i128 isize usize f32 f64);

impl Argument for bool {
    fn read(value: &Value) -> Self {
        i64::read(value) != 0
    }
}

impl Argument for char {
    fn read(value: &Value) -> Self {
        match value {
            Value::Whole(code) => char::from_u32(*code as u32).unwrap_or_else(|| misfit()),
            Value::List(items) if items.len() == 1 => Self::read(&items[0]),
            _ => misfit(),
        }
    }
}

impl Argument for String {
    fn read(value: &Value) -> Self {
        value.items().iter().map(char::read).collect()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(value: &Value) -> Self {
        value.items().iter().map(T::read).collect()
    }
}

macro_rules! borrowed {
    ($([$($item:ident)?] $kind:ty: $owner:ty,)*) => {$(
        impl<$($item: Argument)?> Argument for $kind {
            fn read(value: &Value) -> Self {
                Box::<$owner>::leak(Box::new(Argument::read(value)))
            }
        }
    )*};
}
borrowed!([] &str: String, [T] &[T]: Vec<T>, [T] &mut [T]: Vec<T>, [T] &T: T, [T] &mut T: T,);

impl Answer for bool {
    fn put(&self, text: &mut String) {
        text.push_str(if *self { "True" } else { "False" });
    }
}

impl Answer for &str {
    fn put(&self, text: &mut String) {
        write!(text, "\"{}\"", self.replace('\\', "\\\\").replace('"', "\\\"")).unwrap();
    }
}

impl Answer for String {
    fn put(&self, text: &mut String) {
        self.as_str().put(text);
    }
}

impl Answer for char {
    fn put(&self, text: &mut String) {
        self.to_string().put(text);
    }
}

impl<T: Answer> Answer for (T, T) {
    fn put(&self, text: &mut String) {
        put_all([&self.0, &self.1], text);
    }
}

impl<T: Answer, const N: usize> Answer for [T; N] {
    fn put(&self, text: &mut String) {
        put_all(self, text);
    }
}

macro_rules! lists {
    ($($list:ident)*) => {$(
        impl<T: Answer> Answer for $list<T> {
            fn put(&self, text: &mut String) {
                put_all(self, text);
            }
        }
    )*};
}
lists!(Vec VecDeque HashSet BTreeSet);

fn put_all<'a, T: Answer + 'a>(items: impl IntoIterator<Item = &'a T>, text: &mut String) {
    text.push('[');
    for (index, item) in items.into_iter().enumerate() {
        text.push_str(if index > 0 { ", " } else { "" });
        item.put(text);
    }
    text.push(']');
}
