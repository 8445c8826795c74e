//! Starting and stopping.

use std::net::{SocketAddr, TcpListener};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{fmt, io, thread};

use doska::{Lang, Message};
use doska_judge::Isolation;
use doska_judge::store::{self, Store, StoreError};
use doska_words::say;
use tokio::signal::unix::{SignalKind, signal};

use crate::hosts::Hosts;
use crate::jobs::Jobs;
use crate::listen::{self, Listening};
use crate::queue::Queue;
use crate::site::Site;
use crate::tokens::Tokens;
use crate::{connections, jobs, routes};

/// How long stopped solutions get to clear their scratch folders.
const FAREWELL: Duration = Duration::from_secs(3);

/// The flags of `doska serve`.
#[derive(Debug, Default)]
pub struct Options {
    /// 0 takes any free port, and `None` the usual one or a free one after it.
    pub port: Option<u16>,
    /// The address on which to open the site to a class.
    pub listen: Option<String>,
    /// Whether to replace the tokens that the store holds.
    pub new_tokens: bool,
}

/// The site, already taking connections, which it answers once it is [run](Server::run).
pub struct Server {
    socket: TcpListener,
    site: Arc<Site>,
    teacher_address: Option<String>,
}

impl Server {
    /// Opens the history and the port.
    pub fn bind(options: &Options) -> Result<Self, StartError> {
        let for_class = options.listen.is_some();
        check_isolation(for_class, Isolation::detect())?;
        let Listening { socket, host, port } =
            listen::bind(options.listen.as_deref(), options.port)?;
        let home = store::home()?;
        let history = Store::open(&home)?;
        let tokens = Tokens::kept_in(&history, for_class, options.new_tokens)?;

        let address = |page, token| format!("http://{host}:{port}/{page}?token={token}");
        let teacher_address = for_class.then(|| address("teacher", &tokens.owner));
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let site = Site {
            address: address("", tokens.class.as_ref().unwrap_or(&tokens.owner)),
            hosts: if for_class { Hosts::Class(host) } else { Hosts::Loopback },
            home,
            history,
            tokens,
            judge_queue: Queue::new(cores),
            quick_queue: Queue::new(cores),
            jobs: Jobs::default(),
            stopping: false.into(),
        };
        Ok(Self { socket, site: Arc::new(site), teacher_address })
    }

    /// The address to open, with its token. For a class, the learners'.
    pub fn address(&self) -> &str {
        &self.site.address
    }

    /// For a class, the teacher's address.
    pub fn teacher_address(&self) -> Option<&str> {
        self.teacher_address.as_deref()
    }

    /// Serves until the process is interrupted or told to end.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Runtime::new()?;
        let outcome = runtime.block_on(async {
            self.socket.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(self.socket)?;
            tokio::spawn(jobs::clear_backlog(Arc::clone(&self.site)));
            let mut interrupt = signal(SignalKind::interrupt())?;
            let mut terminate = signal(SignalKind::terminate())?;
            tokio::select! {
                () = connections::serve(listener, routes::router(Arc::clone(&self.site))) => Ok(()),
                _ = interrupt.recv() => Ok(()),
                _ = terminate.recv() => Ok(()),
            }
        });
        self.site.stopping.store(true, Ordering::Relaxed);
        runtime.shutdown_timeout(FAREWELL);
        outcome
    }
}

/// One may trust one's own code, but not a whole class's.
fn check_isolation(for_class: bool, isolation: &Isolation) -> Result<(), StartError> {
    if for_class && !isolation.is_full() {
        return Err(StartError::NotIsolated(isolation.clone()));
    }
    Ok(())
}

/// Why the site did not start.
#[derive(Debug)]
pub enum StartError {
    /// A class was asked for on a system that cannot confine solutions.
    NotIsolated(Isolation),
    /// This is neither an address nor a name that resolves.
    Address(String),
    /// The port is taken, or the address is not this machine's.
    Listen { address: SocketAddr, cause: io::Error },
    /// The history cannot be opened.
    Store(StoreError),
}

impl From<StoreError> for StartError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Message for StartError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::NotIsolated(isolation) => {
                let gaps = isolation.message(lang);
                say!(lang, not_isolated, gaps)
            }
            Self::Address(address) => say!(lang, bad_address, address),
            Self::Listen { address, cause } => say!(lang, cannot_listen, address, cause),
            Self::Store(error) => error.message(lang),
        }
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for StartError {}

#[cfg(test)]
mod tests {
    use doska_judge::Layer;

    use super::*;

    #[test]
    fn a_class_needs_full_isolation() {
        let partial = Isolation { missing: vec![Layer::Files] };
        assert!(check_isolation(true, &partial).unwrap_err().to_string().contains("Landlock"));
        assert!(check_isolation(false, &partial).is_ok());
        assert!(check_isolation(true, &Isolation::default()).is_ok());
    }
}
