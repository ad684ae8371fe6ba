//! The browser's storage and its Web Worker.

use std::io::{self, ErrorKind};

use super::page;
use crate::app::platform::store::spare_name;
use crate::app::platform::thinking::Host;
use crate::app::platform::{Hosting, Store, StoredFile};
use crate::files;
use crate::insight::thinker::{Answer, Remote, Request};

/// The page keeps every blob in memory and writes them through to IndexedDB. It reports and retries a write that fails.
pub struct PageStore;

fn opened() -> io::Result<()> {
    page::has_files().then_some(()).ok_or_else(|| io::Error::other("this browser’s storage is blocked"))
}

impl Store for PageStore {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        opened()?;
        page::read(name).map(|text| files::read_limited(text.as_bytes(), limit)).transpose()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        opened()?;
        page::write(name, str::from_utf8(bytes).map_err(io::Error::other)?);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        opened().map(|()| page::remove(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        let listed = |name: &String| {
            let within = name.strip_prefix(folder)?.strip_prefix('/')?;
            Some(StoredFile { name: within.to_owned(), stamp: Some(page::stamp(name) as u64) })
        };
        opened().map(|()| page::names().iter().filter_map(listed).collect())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let spare = spare_name(name, |spare| page::read(spare).is_some());
        page::write(&spare, &page::read(name).ok_or(ErrorKind::NotFound)?);
        page::remove(name);
        Ok(format!("{spare} in this browser"))
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        page::download(name, str::from_utf8(bytes).map_err(io::Error::other)?);
        Ok(format!("{name}, among your downloads"))
    }

    fn locate(&self, _: &str) -> String {
        "this browser".to_owned()
    }
}

pub fn hosts<S: Remote>(Hosting::Worker: Hosting) -> Vec<Box<dyn Host<S>>> {
    vec![Box::new(WorkerHost)]
}

struct WorkerHost;

impl<S: Remote> Host<S> for WorkerHost {
    fn send(&mut self, request: Request<S::Question>) {
        page::ask(S::NAME, &serde_json::to_string(&request).expect("a request has only string keys"));
    }

    fn receive(&mut self) -> Option<Answer<S::Report>> {
        serde_json::from_str(&page::answer(S::NAME)?)
            .inspect_err(|error| bevy::log::error!("the worker's answer: {error}"))
            .ok()
    }
}
