//! `doska receive`: a server for the Competitive Companion browser extension.

mod folder;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::post;
use doska::Lang;
use doska_words::say;
use serde_json::json;

use super::terminal;
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::output::printable;
use folder::Parsed;

const MAX_REQUEST_BYTES: usize = 8 << 20;
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_name = "N", default_value_t = 27121)]
    port: u16,

    #[arg(long, value_name = "DIR")]
    into: Option<PathBuf>,
}

struct Receiver {
    into: PathBuf,
    json: bool,
    lang: Lang,
}

pub(super) fn run(
    Args { port, into }: Args,
    &Context { json, lang }: &Context,
) -> Result<Exit, Failure> {
    let into = into.unwrap_or_else(|| ".".into());
    let failed = |why: io::Error| match why.kind() {
        io::ErrorKind::AddrInUse => Failure::Failed(say!(lang, receive_port_taken, port)),
        _ => Failure::Failed(say!(lang, receive_failed, why)),
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
    fs::create_dir_all(&into)
        .map_err(|why| Failure::Failed(say!(lang, unwritable_file, path = into.display(), why)))?;
    let address = format!("http://{}/", listener.local_addr().map_err(failed)?);
    if json {
        terminal::print_json([json!({ "address": address })])?;
    } else {
        terminal::print(&format!("{address}\n"))?;
        let _ =
            io::Write::write_all(&mut io::stderr(), (say!(lang, receive_advice) + "\n").as_bytes());
    }
    let routes =
        Router::new().route("/", post(receive)).with_state(Arc::new(Receiver { into, json, lang }));
    let serve = async {
        listener.set_nonblocking(true)?;
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.and_then(|runtime| runtime.block_on(serve)).map_err(failed)?;
    Ok(Exit::Answered)
}

async fn receive(State(receiver): State<Arc<Receiver>>, request: Request) -> (StatusCode, String) {
    let refusal = receiver.take(request).await.err();
    refusal.inspect(|(_, why)| warn(receiver.lang, why)).unwrap_or_default()
}

impl Receiver {
    async fn take(&self, request: Request) -> Result<(), (StatusCode, String)> {
        let lang = self.lang;
        if is_from_a_page(request.headers()) {
            return Err((StatusCode::FORBIDDEN, say!(lang, receive_from_a_page)));
        }
        let body =
            axum::body::to_bytes(request.into_body(), MAX_REQUEST_BYTES).await.map_err(|_| {
                (
                    StatusCode::PAYLOAD_TOO_LARGE,
                    say!(lang, receive_too_large, megabytes = MAX_REQUEST_BYTES >> 20),
                )
            })?;
        let parsed = Parsed::new(&body, lang).map_err(|why| (StatusCode::BAD_REQUEST, why))?;
        let folder = parsed.write(&self.into).map_err(|why| {
            (
                StatusCode::INTERNAL_SERVER_ERROR,
                say!(lang, unwritable_file, path = self.into.display(), why),
            )
        })?;
        let (folder, tests) = (folder.display().to_string(), parsed.tests.len());
        // The folder is there, whether or not anybody still reads this.
        let _ = match self.json {
            true => terminal::print_json([json!({ "folder": folder, "tests": tests })]),
            false => {
                terminal::print(&(printable(&say!(lang, receive_written, folder, tests)) + "\n"))
            }
        };
        if parsed.interactive == Some(true) {
            warn(lang, &say!(lang, receive_interactive, folder));
        }
        Ok(())
    }
}

/// A browser names the page or the extension that a POST comes from, and a script cannot hide that.
/// A page whose own name was pointed at this machine gives that name as the host.
fn is_from_a_page(headers: &HeaderMap) -> bool {
    let values = |name| headers.get_all(name).into_iter().map(|it| it.to_str().unwrap_or_default());
    let mut senders = values(header::ORIGIN).chain(values(header::REFERER));
    let is_local = |host: &str| matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
    senders.any(|sender| !EXTENSIONS.iter().any(|it| sender.starts_with(it)))
        || !values(header::HOST).all(is_local)
}
