//! Songs as a list shows them, and the built-in ones.

use eralk_dance::{BUILT_IN, Chart, Format, Outline, Song, Tune};
use serde::Serialize;
use ts_rs::TS;

use crate::fingerprint;

const OWN_PACK: &str = "Eralk";

/// A song on offer.
#[derive(Clone, Debug, Serialize, TS)]
#[allow(missing_docs)]
pub struct SongEntry {
    pub id: String,
    pub pack: String,
    pub title: String,
    pub artist: String,
    pub charts: Vec<ChartEntry>,
    /// Until the last step, to the bar.
    pub seconds: u32,
    /// The lowest and the highest, in beats a minute.
    pub tempo: (u32, u32),
    /// Where a preview starts.
    pub sample_start: f64,
    /// The ending of its audio file, in lower case.
    pub format: String,
    /// What is wrong with it. If it has charts all the same, it may be tried.
    pub problem: Option<String>,
}

/// One of a song's charts.
#[derive(Clone, Debug, Serialize, TS)]
#[allow(missing_docs)]
pub struct ChartEntry {
    pub difficulty: &'static str,
    pub meter: u32,
}

impl SongEntry {
    /// A song, or why it cannot be read. `name` stands in for a missing title.
    pub fn new(id: String, pack: String, name: String, song: Result<Song, String>) -> Self {
        let problem = match &song {
            Ok(song) => song.faults.first().cloned(),
            Err(cause) => Some(cause.clone()),
        };
        let song = song.unwrap_or_default();
        let charts = song.charts.iter();
        let charts = charts.map(|it| ChartEntry { difficulty: it.difficulty, meter: it.meter });
        let charts = charts.collect();
        let title = if song.title.is_empty() { name } else { song.title };
        let longest =
            song.charts.iter().map(Chart::outline).max_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let Outline { seconds, slowest, fastest } = longest.unwrap_or_default();
        Self {
            id,
            pack,
            title,
            artist: song.artist,
            charts,
            seconds: seconds.round() as u32,
            tempo: (slowest.round() as u32, fastest.round() as u32),
            sample_start: song.sample_start.unwrap_or(seconds / 4.0),
            format: "wav".into(),
            problem,
        }
    }
}

/// Browsers keep each song's delay under this, so it cannot change.
pub fn song_id(is_from_folder: bool, pack: &str, name: &str) -> String {
    fingerprint(format!("{is_from_folder}/{pack}/{name}").as_bytes())
}

/// The songs that come with Eralk.
pub fn built_in_songs() -> Vec<SongEntry> {
    let entry = |tune: &Tune| {
        SongEntry::new(id_of(tune), OWN_PACK.into(), tune.title.into(), Ok(built_in_song(tune)))
    };
    BUILT_IN.iter().map(entry).collect()
}

/// The built-in song with this id.
pub fn built_in(id: &str) -> Option<&'static Tune> {
    BUILT_IN.iter().find(|tune| id_of(tune) == id)
}

/// A built-in song's charts.
pub fn built_in_song(tune: &Tune) -> Song {
    Song::read(tune.sm().as_bytes(), Format::Sm).expect("our own charts can be read")
}

fn id_of(tune: &Tune) -> String {
    song_id(false, OWN_PACK, tune.title)
}
