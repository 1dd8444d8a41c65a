//! The page's files, its socket, and the headers that keep other sites out.

use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::{self, ACCEPT_LANGUAGE, CONTENT_TYPE, ORIGIN};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::middleware::map_response_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use reqwest::Url;

use super::files;
use super::listener::Admission;
use super::page::Pages;
use super::protocol::MAX_MESSAGE;
use crate::words::language_of;

pub fn router(pages: Arc<Pages>, url: &Url) -> Router {
    let origin = url.origin().ascii_serialization();
    // Some browsers do not count a socket as 'self'.
    let socket = origin.replacen("http", "ws", 1);
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let policy =
        HeaderValue::try_from(policy).unwrap_or(HeaderValue::from_static("default-src 'none'"));
    Router::new()
        .route("/socket", get(open_socket))
        .fallback(get(file))
        .with_state((pages, Arc::from(origin)))
        .layer(map_response_with_state(policy, add_headers))
}

async fn file(uri: Uri) -> Result<impl IntoResponse, StatusCode> {
    let (kind, bytes) = files::find(uri.path()).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, kind)], bytes))
}

async fn open_socket(
    State((pages, origin)): State<(Arc<Pages>, Arc<str>)>,
    Extension(admission): Extension<Arc<Admission>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if headers.get(ORIGIN).is_none_or(|given| given != &*origin) {
        let reason = "This socket is for the live board's own page.\n";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let accepted = headers
        .get(ACCEPT_LANGUAGE)
        .and_then(|value| value.to_str().ok());
    let preferred = accepted.and_then(|list| list.split([',', ';']).next());
    let language = language_of(preferred.unwrap_or_default());
    upgrade
        .read_buffer_size(MAX_MESSAGE)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE)
        .on_upgrade(move |socket| pages.serve(socket, admission, language))
}

async fn add_headers(State(policy): State<HeaderValue>, mut response: Response) -> Response {
    let is_socket = response.status() == StatusCode::SWITCHING_PROTOCOLS;
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in [
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page from before an upgrade may not know the socket's messages.
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if !is_socket {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}
