//! Keeps other web sites out. Being on loopback is not enough, as the browser is too.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; frame-ancestors 'none'";

pub async fn only_this_page(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_this_page(&request, port) {
        let reason = format!("The demo answers only its own page, at http://127.0.0.1:{port}\n");
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static(POLICY),
    );
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    response
}

fn is_from_this_page(request: &Request, port: u16) -> bool {
    let header = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    // Any other name may be an outsider's, pointed at loopback.
    let is_ours = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{port}"))
    };
    let is_opening_the_page = request.uri().path() == "/";
    header("host").is_some_and(is_ours)
        && header("origin").is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
        && (is_opening_the_page
            || header("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site)))
}
