//! Taking in a team's large requests, within bounds on memory and on temporary files.

use std::io::{Seek, Write};
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use http_body_util::BodyExt;
use tempfile::SpooledTempFile;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::too_many;
use crate::http::{ApiError, Reply};

/// An upload past this goes to a temporary file, so that slow ones take no memory.
const SMALL_BYTES: usize = 64 << 10;
/// A whole burst of submissions, and a little more.
const AT_ONCE: usize = 32;
/// For all of a team's temporary files together.
const FILE_BYTES: usize = 96 << 20;

pub struct Uploads {
    places: Arc<Semaphore>,
    file_bytes: Arc<Semaphore>,
}

impl Default for Uploads {
    fn default() -> Self {
        Self {
            places: Arc::new(Semaphore::new(AT_ONCE)),
            file_bytes: Arc::new(Semaphore::new(FILE_BYTES)),
        }
    }
}

/// A request's body. It uses up the team's room until it is dropped.
pub struct Upload {
    content: SpooledTempFile,
    _place: OwnedSemaphorePermit,
    file_bytes: OwnedSemaphorePermit,
}

impl Upload {
    pub fn is_large(&self) -> bool {
        self.content.is_rolled()
    }

    pub fn content(&mut self) -> &mut SpooledTempFile {
        &mut self.content
    }
}

impl Uploads {
    /// Reads a request's body to its end. `what` it is, is for the message.
    pub async fn receive(&self, mut body: Body, what: &str, most_mib: u64) -> Reply<Upload> {
        let mut upload = self.begin()?;
        let mut size = 0;
        loop {
            if size + body.size_hint().lower() > most_mib << 20 {
                return Err(ApiError::too_large(format!("{what} may have up to {most_mib} MiB")));
            }
            let Some(frame) = body.frame().await else { break };
            let frame = frame
                .map_err(|_| ApiError::new(StatusCode::BAD_REQUEST, "the upload broke off"))?;
            let data = frame.into_data().unwrap_or_default();
            size += data.len() as u64;
            self.append(&mut upload, &data, size)?;
        }
        upload.content.rewind()?;
        Ok(upload)
    }

    fn begin(&self) -> Reply<Upload> {
        Ok(Upload {
            content: SpooledTempFile::new(SMALL_BYTES),
            _place: take(&self.places, 1)?,
            file_bytes: take(&self.file_bytes, 0)?,
        })
    }

    fn append(&self, upload: &mut Upload, data: &[u8], size: u64) -> Reply<()> {
        if size > SMALL_BYTES as u64 {
            upload.file_bytes.merge(take(&self.file_bytes, data.len() as u32)?);
        }
        upload
            .content
            .write_all(data)
            .map_err(|error| eralk_contest::Error::NotStored(error.to_string()).into())
    }
}

fn take(room: &Arc<Semaphore>, amount: u32) -> Reply<OwnedSemaphorePermit> {
    room.clone().try_acquire_many_owned(amount).map_err(|_| too_many("uploads at once"))
}
