//! A chat channel on a local web page, served by the same app as Discord is.

mod catalog;
mod chat;
mod folder;
mod room;
mod routes;
mod state;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tokio::net::TcpListener;

pub use room::Room;
pub use state::FRIENDS_CHAT;
pub use state::{CLUB, GENERAL};

use crate::app::App;

pub async fn serve(listener: TcpListener, app: Arc<App>, room: Arc<Room>) -> std::io::Result<()> {
    let port = listener.local_addr()?.port();
    let guard = axum::middleware::from_fn_with_state(port, routes::only_this_page);
    axum::serve(listener, routes::router(app, room).layer(guard)).await
}
