//! The page, marked so that it knows that its own address has rooms.

use std::path::PathBuf;

use axum::Router;
use axum::http::header::CACHE_CONTROL;
use axum::response::Html;
use axum::routing::get;
use tower_http::services::ServeDir;

use super::ServerError;
use crate::locale::{Catalogue, Language, msg};

const MARKED_HEAD: &str = r#"<head><meta name="glassbox-server" />"#;

/// Without a page, whoever opens a room's link in a browser is told what to do with it, in every language.
pub(super) fn router(folder: Option<PathBuf>) -> Result<Router, ServerError> {
    let Some(folder) = folder else {
        let advice = |language| Catalogue::of(language).words(&msg!("online-no-page")).into_owned();
        return Ok(Router::new().route("/", get(async move || Language::ALL.map(advice).join("\n\n"))));
    };
    let page =
        std::fs::read_to_string(folder.join("index.html")).map_err(|error| ServerError::Page(folder.clone(), error))?;
    let answer = ([(CACHE_CONTROL, "no-cache")], Html(page.replacen("<head>", MARKED_HEAD, 1)));
    Ok(Router::new()
        .route("/", get(answer.clone()))
        .route("/index.html", get(answer))
        .fallback_service(ServeDir::new(folder)))
}
