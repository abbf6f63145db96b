//! The songs on offer: the built-in ones, and a folder's, which are found in the background.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use axum::extract::{Path as Params, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use eralk_dance::{BUILT_IN, Format, Song, Tune};
use rayon::prelude::*;
use serde::Serialize;
use tokio_util::io::ReaderStream;
use ts_rs::TS;

use super::scan::{SongFolder, song_folders};
use crate::http::{ApiError, Reply, blocking};
use crate::secret::fingerprint;

#[derive(Serialize, TS)]
pub struct Songs {
    /// While this is set, only the built-in songs are listed.
    is_scanning: bool,
    songs: Vec<SongEntry>,
}

#[derive(Clone, Serialize, TS)]
pub struct SongEntry {
    id: String,
    pack: String,
    pub title: String,
    artist: String,
    charts: Vec<ChartEntry>,
    /// Why it cannot be danced.
    problem: Option<String>,
}

#[derive(Clone, Serialize, TS)]
struct ChartEntry {
    difficulty: &'static str,
    meter: u32,
}

enum Source {
    /// With its audio, once that has been played.
    BuiltIn(&'static Tune, OnceLock<axum::body::Bytes>),
    Folder(PathBuf),
}

pub struct Library {
    root: PathBuf,
    built_in: Vec<(SongEntry, Source)>,
    found: OnceLock<Vec<(SongEntry, Source)>>,
}

impl Library {
    pub fn new(folder: Option<PathBuf>) -> Arc<Self> {
        let built_in = BUILT_IN
            .iter()
            .map(|tune| describe(Source::BuiltIn(tune, OnceLock::new()), Path::new("")));
        let library = Arc::new(Self {
            root: folder.clone().unwrap_or_default(),
            built_in: built_in.collect(),
            found: OnceLock::new(),
        });
        let scanning = library.clone();
        std::thread::spawn(move || {
            let folders = folder.as_deref().map(song_folders).unwrap_or_default();
            let songs = folders.into_par_iter().filter(|path| SongFolder::open(path).is_song());
            scanning.found.get_or_init(|| {
                songs.map(|path| describe(Source::Folder(path), &scanning.root)).collect()
            });
        });
        library
    }

    pub fn routes<S>(self: &Arc<Self>) -> Router<S> {
        Router::new()
            .route("/api/songs", get(list))
            .route("/api/songs/{id}/charts/{chart}/audio", get(audio))
            .with_state(self.clone())
    }

    /// A song's title and its charts, read afresh: keeping every song's notes would take too much memory.
    pub fn song(&self, id: &str) -> Reply<(String, Song)> {
        let (entry, source) = self.find(id)?;
        Ok((entry.title.clone(), source.song().map_err(ApiError::invalid)?))
    }

    fn all(&self) -> impl Iterator<Item = &(SongEntry, Source)> {
        self.built_in.iter().chain(self.found.get().into_iter().flatten())
    }

    fn find(&self, id: &str) -> Reply<&(SongEntry, Source)> {
        self.all().find(|song| song.0.id == id).ok_or_else(|| ApiError::not_found("song"))
    }
}

impl Source {
    fn song(&self) -> Result<Song, String> {
        match self {
            Self::BuiltIn(tune, _) => {
                Song::read(tune.sm().as_bytes(), Format::Sm).map_err(|error| error.to_string())
            }
            Self::Folder(path) => SongFolder::open(path).song(),
        }
    }
}

fn describe(source: Source, root: &Path) -> (SongEntry, Source) {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (pack, title, song) = match &source {
        Source::BuiltIn(tune, _) => ("Eralk".to_owned(), tune.title.to_owned(), source.song()),
        Source::Folder(path) => {
            let with_audio = |song: Song| {
                SongFolder::open(path).audio(&song.charts[0].music, root).map(|_| song)
            };
            (
                path.parent().map(name).unwrap_or_default(),
                name(path),
                source.song().and_then(with_audio),
            )
        }
    };
    let id =
        fingerprint(format!("{}/{pack}/{title}", matches!(source, Source::Folder(_))).as_bytes());
    let (problem, song) = (song.as_ref().err().cloned(), song.unwrap_or_default());
    let charts = song
        .charts
        .iter()
        .map(|chart| ChartEntry { difficulty: chart.difficulty, meter: chart.meter })
        .collect();
    let title = if song.title.is_empty() { title } else { song.title };
    (SongEntry { id, pack, title, artist: song.artist, charts, problem }, source)
}

async fn list(State(library): State<Arc<Library>>) -> Json<Songs> {
    let is_scanning = library.found.get().is_none();
    Json(Songs { is_scanning, songs: library.all().map(|song| song.0.clone()).collect() })
}

async fn audio(
    State(library): State<Arc<Library>>,
    Params((id, chart)): Params<(String, usize)>,
) -> Reply<impl IntoResponse> {
    let body = blocking(move || match &library.find(&id)?.1 {
        Source::BuiltIn(tune, wav) => Ok(wav.get_or_init(|| tune.wav().into()).clone().into()),
        Source::Folder(path) => {
            let (_, song) = library.song(&id)?;
            let music = &song.charts.get(chart).ok_or_else(|| ApiError::not_found("chart"))?.music;
            let file = std::fs::File::open(
                SongFolder::open(path).audio(music, &library.root).map_err(ApiError::invalid)?,
            )?;
            Ok(axum::body::Body::from_stream(ReaderStream::with_capacity(
                tokio::fs::File::from_std(file),
                64 << 10,
            )))
        }
    });
    Ok(([(header::CONTENT_TYPE, "application/octet-stream")], body.await?))
}
