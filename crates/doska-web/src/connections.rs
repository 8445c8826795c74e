//! Taking connections, so that idle ones neither stay for ever nor use up the judge's files.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// How long a connection may go without a request.
const IDLE: Duration = Duration::from_secs(15);
/// macOS refuses a higher soft limit.
const OPEN_FILES: u64 = if cfg!(target_os = "macos") { 10_240 } else { 65_536 };
/// After the system has refused a connection.
const PAUSE: Duration = Duration::from_millis(100);

/// Never returns.
pub(crate) async fn serve(listener: TcpListener, router: Router) {
    // The other files are for the judge and the history.
    let room = Arc::new(Semaphore::new(raise_open_files() as usize / 4 * 3));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE);
    while let Ok(seat) = Arc::clone(&room).acquire_owned().await {
        let Ok((socket, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        // Progress comes in small writes, which should not be held back.
        let _ = socket.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        let connection = http.serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move {
            let _ = connection.await;
            drop(seat);
        });
    }
}

/// How many files this process may now have open, up to [`OPEN_FILES`].
fn raise_open_files() -> u64 {
    let within = |limit: Option<u64>| limit.map_or(OPEN_FILES, |it| it.min(OPEN_FILES));
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    if within(current) < within(maximum) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(within(maximum)), maximum });
    }
    within(getrlimit(Resource::Nofile).current)
}
