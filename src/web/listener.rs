//! Takes connections, and no more of them than leave room for the rest of the bot.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use crate::locked;

const MAX_CONNECTIONS: u64 = 4096;
/// Of those, the ones that have yet to show a link. A flood of them closes no open page.
const MAX_STRANGERS: usize = 256;
/// For a request and its answer, and then again for a socket's first message.
pub const TIME_TO_AUTHENTICATE: Duration = Duration::from_secs(5);
/// The most that the system holds for a slow reader, give or take.
const SEND_BUFFER: u32 = 32 * 1024;
const MAX_REQUEST: usize = 16 * 1024;
const BACKLOG: u32 = 1024;
const AFTER_A_FAILURE: Duration = Duration::from_millis(100);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

/// A connection's places under the limits.
pub struct Admission {
    _connection: OwnedSemaphorePermit,
    stranger: Mutex<Option<OwnedSemaphorePermit>>,
}

impl Admission {
    pub fn note_authenticated(&self) {
        *locked(&self.stranger) = None;
    }
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    socket.set_reuseaddr(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn serve(listener: TcpListener, router: Router) {
    let connections = Arc::new(Semaphore::new(capacity()));
    let strangers = Arc::new(Semaphore::new(MAX_STRANGERS));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(AFTER_A_FAILURE).await;
            continue;
        };
        let places = [&connections, &strangers].map(|limit| Arc::clone(limit).try_acquire_owned());
        let [Ok(connection), Ok(stranger)] = places else {
            // A new socket has room for it, so this does not wait.
            let _ = stream
                .into_std()
                .map(|mut stream| io::Write::write(&mut stream, BUSY));
            continue;
        };
        let admission = Admission {
            _connection: connection,
            stranger: Mutex::new(Some(stranger)),
        };
        tokio::spawn(answer(stream, router.clone(), Arc::new(admission)));
    }
}

/// It ends with one answer, or once the connection has become a socket.
async fn answer(stream: TcpStream, router: Router, admission: Arc<Admission>) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Arc::clone(&admission));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    let connection = http
        .max_buf_size(MAX_REQUEST)
        .serve_connection(TokioIo::new(stream), service);
    let _ = timeout(TIME_TO_AUTHENTICATE, connection.with_upgrades()).await;
}

/// At most half of the files that the process may have open, as the store and Discord need theirs.
fn capacity() -> usize {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(2 * MAX_CONNECTIONS);
    if current.is_some_and(|current| current < wanted) {
        // If that is refused, the limit that stands is used.
        let _ = setrlimit(
            Resource::Nofile,
            Rlimit {
                current: Some(wanted),
                maximum,
            },
        );
    }
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (files / 2).min(MAX_CONNECTIONS) as usize
}
