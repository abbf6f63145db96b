//! The songs of a StepMania folder, which are found in the background. Pages have the built-in ones.

mod audio;
mod scan;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use axum::body::Body;
use axum::extract::{Path as Params, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use eralk_core::Sample;
use eralk_core::wording::counted;
use eralk_dance::Song;
use eralk_engine::dance::{self, Arrow, DanceError, SongEntry};
use rayon::prelude::*;
use serde::Serialize;
use tokio_util::io::ReaderStream;
use ts_rs::TS;

use self::scan::{SongFolder, name_of, song_folders};
use crate::Log;
use crate::http::{ApiError, Reply, blocking};

const AUDIO_CHUNK_BYTES: usize = 64 << 10;

#[derive(Serialize, TS)]
pub struct Songs {
    /// While this is set, no song is listed yet.
    is_scanning: bool,
    songs: Vec<SongEntry>,
}

struct Found {
    entry: SongEntry,
    folder: PathBuf,
}

pub struct Library {
    root: PathBuf,
    found: OnceLock<Vec<Found>>,
}

impl Library {
    pub fn new(folder: Option<PathBuf>, log: Log) -> Arc<Self> {
        let Some(root) = folder else {
            return Arc::new(Self { root: PathBuf::new(), found: Vec::new().into() });
        };
        let library = Arc::new(Self { root, found: OnceLock::new() });
        let scanning = library.clone();
        std::thread::spawn(move || {
            let root = &scanning.root;
            let songs = song_folders(root).into_par_iter().filter_map(|path| examine(path, root));
            report(scanning.found.get_or_init(|| songs.collect()), root, log);
        });
        library
    }

    pub fn routes<S>(self: &Arc<Self>) -> Router<S> {
        Router::new()
            .route("/api/songs", get(list))
            .route("/api/songs/{id}/charts/{chart}/arrows", get(arrows))
            .route("/api/songs/{id}/charts/{chart}/audio", get(audio))
            .with_state(self.clone())
    }

    /// A built-in song or one of the folder's, read afresh: all their notes would not fit in memory.
    pub fn song(&self, id: &str) -> Reply<Song> {
        if let Some(tune) = dance::built_in(id) {
            return Ok(dance::built_in_song(tune));
        }
        let Found { entry, folder } = self.find(id)?;
        let song = SongFolder::open(folder).song().map_err(ApiError::invalid)?;
        Ok(Song { title: entry.title.clone(), ..song })
    }

    fn find(&self, id: &str) -> Reply<&Found> {
        let mut songs = self.found.get().into_iter().flatten();
        songs.find(|song| song.entry.id == id).ok_or_else(|| ApiError::not_found("song"))
    }
}

fn report(songs: &[Found], folder: &Path, log: Log) {
    let layout = if songs.is_empty() {
        "; a song is a folder PACK/SONG with a .sm or .ssc file"
    } else {
        ""
    };
    log(&format!("found {} in {}{layout}", counted(songs.len() as u64, "song"), folder.display()));
    let mut problems = Sample::default();
    for Found { entry: SongEntry { pack, title, problem, .. }, .. } in songs {
        if let Some(problem) = problem {
            problems.add(|| {
                format!("  {title:?} in {pack:?}: {}", problem.replace(char::is_control, " "))
            });
        }
    }
    problems.first.iter().for_each(|line| log(line));
    if let more @ 1.. = problems.left_out() {
        log(&format!("  and {more} more with problems, which the page marks"));
    }
}

fn examine(path: PathBuf, root: &Path) -> Option<Found> {
    let folder = Some(SongFolder::open(&path)).filter(|folder| folder.is_song(root))?;
    let found =
        folder.song().and_then(|song| Ok((folder.audio(&song.charts[0].music, root)?, song)));
    // Browsers play a few rare formats that the check does not know, so the song keeps its charts.
    let doubt = found.as_ref().ok().and_then(|(file, _)| {
        audio::check(file).err().map(|cause| format!("{}: {cause}", name_of(file)))
    });
    let ending = found.as_ref().ok().and_then(|(file, _)| file.extension());
    let format = ending.unwrap_or_default().to_string_lossy().to_lowercase();
    let pack = folder.pack(root);
    let name = name_of(&path);
    let id = dance::song_id(true, &pack, &name);
    let entry = SongEntry::new(id, pack, name, found.map(|(_, song)| song));
    Some(Found {
        entry: SongEntry { problem: doubt.or(entry.problem), format, ..entry },
        folder: path,
    })
}

async fn list(State(library): State<Arc<Library>>) -> Json<Songs> {
    let found = library.found.get();
    let songs = found.into_iter().flatten().map(|song| song.entry.clone()).collect();
    Json(Songs { is_scanning: found.is_none(), songs })
}

async fn arrows(
    State(library): State<Arc<Library>>,
    Params((id, chart)): Params<(String, usize)>,
) -> Reply<Json<Vec<Arrow>>> {
    blocking(move || Ok(Json(dance::arrows(&library.song(&id)?, chart)?))).await
}

async fn audio(
    State(library): State<Arc<Library>>,
    Params((id, chart)): Params<(String, usize)>,
) -> Reply<impl IntoResponse> {
    let file = blocking(move || {
        let folder = SongFolder::open(&library.find(&id)?.folder);
        let song = folder.song().map_err(ApiError::invalid)?;
        let music = &song.charts.get(chart).ok_or(DanceError::NoSuchChart)?.music;
        Ok(std::fs::File::open(folder.audio(music, &library.root).map_err(ApiError::invalid)?)?)
    });
    let chunks = ReaderStream::with_capacity(tokio::fs::File::from(file.await?), AUDIO_CHUNK_BYTES);
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], Body::from_stream(chunks)))
}

impl From<DanceError> for ApiError {
    fn from(error: DanceError) -> Self {
        match error {
            DanceError::NoSuchChart => Self::not_found("chart"),
            _ => Self::invalid(error),
        }
    }
}
