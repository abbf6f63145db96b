//! The songs on offer: the built-in ones, and a folder's, which are found in the background.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use axum::extract::{Path as Params, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use eralk_core::Sample;
use eralk_core::wording::counted;
use eralk_dance::{BUILT_IN, Format, Song, Tune};
use rayon::prelude::*;
use serde::Serialize;
use tokio_util::io::ReaderStream;
use ts_rs::TS;

use super::audio;
use super::scan::{SongFolder, name_of, song_folders};
use crate::Log;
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
    /// What is wrong with it. If it has charts all the same, it may be tried.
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
    pub fn new(folder: Option<PathBuf>, log: Log) -> Arc<Self> {
        let library = Arc::new(Self {
            root: folder.clone().unwrap_or_default(),
            built_in: BUILT_IN.iter().map(built_in).collect(),
            found: OnceLock::new(),
        });
        let scanning = library.clone();
        std::thread::spawn(move || {
            let folders = folder.as_deref().map(song_folders).unwrap_or_default();
            let songs = folders.into_par_iter().filter_map(|path| in_folder(path, &scanning.root));
            let found = scanning.found.get_or_init(|| songs.collect());
            folder.inspect(|folder| report(found, folder, log));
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

fn report(songs: &[(SongEntry, Source)], folder: &Path, log: Log) {
    let layout = if songs.is_empty() {
        "; a song is a folder PACK/SONG with a .sm or .ssc file"
    } else {
        ""
    };
    log(&format!("found {} in {}{layout}", counted(songs.len() as u64, "song"), folder.display()));
    let mut problems = Sample::default();
    for (SongEntry { pack, title, problem, .. }, _) in songs {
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

fn built_in(tune: &'static Tune) -> (SongEntry, Source) {
    let source = Source::BuiltIn(tune, OnceLock::new());
    (describe(&source, "Eralk".into(), tune.title.into(), source.song()), source)
}

fn in_folder(path: PathBuf, root: &Path) -> Option<(SongEntry, Source)> {
    let folder = Some(SongFolder::open(&path)).filter(|folder| folder.is_song(root))?;
    let found =
        folder.song().and_then(|song| Ok((folder.audio(&song.charts[0].music, root)?, song)));
    // Browsers play a few rare formats that the check does not know, so the song keeps its charts.
    let doubt = found.as_ref().ok().and_then(|(file, _)| {
        audio::check(file).err().map(|cause| format!("{}: {cause}", name_of(file)))
    });
    let (pack, name) = (folder.pack(root), name_of(&path));
    let source = Source::Folder(path);
    let entry = describe(&source, pack, name, found.map(|(_, song)| song));
    Some((SongEntry { problem: entry.problem.or(doubt), ..entry }, source))
}

fn describe(source: &Source, pack: String, name: String, song: Result<Song, String>) -> SongEntry {
    let id =
        fingerprint(format!("{}/{pack}/{name}", matches!(source, Source::Folder(_))).as_bytes());
    let (problem, song) = (song.as_ref().err().cloned(), song.unwrap_or_default());
    let charts = song
        .charts
        .iter()
        .map(|chart| ChartEntry { difficulty: chart.difficulty, meter: chart.meter })
        .collect();
    let title = if song.title.is_empty() { name } else { song.title };
    SongEntry { id, pack, title, artist: song.artist, charts, problem }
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
