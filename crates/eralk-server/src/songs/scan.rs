//! Finding the songs in a StepMania songs folder.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use eralk_dance::{Chart, Format, Song};
use walkdir::WalkDir;

use super::audio::is_audio;

/// `Songs/PACK/SONG`. A pack or a single song may be given as well.
const USUAL_DEPTH: usize = 2;
/// How the names of a song's short clips end.
const CLIPS: [&str; 3] = ["intro", "preview", "sample"];

/// Every folder that may be a song. Unzipping often wraps a pack in one more folder.
pub fn song_folders(root: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(root).max_depth(USUAL_DEPTH + 1).follow_links(true).sort_by_file_name();
    let walk = walk.into_iter().filter_entry(|entry| {
        entry.depth() == 0 || entry.file_type().is_dir() && !is_apple_double(entry.path())
    });
    walk.flatten().map(walkdir::DirEntry::into_path).collect()
}

/// A song's folder and the files in it.
pub struct SongFolder {
    path: PathBuf,
    files: Vec<PathBuf>,
}

impl SongFolder {
    pub fn open(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            files: entries(path)
                .into_iter()
                .filter(|file| file.is_file() && !is_apple_double(file))
                .collect(),
        }
    }

    /// Whether it was meant as a song, readable or not. Deeper than usual, it may as well hold a
    /// song's sound effects, or backups of its chart.
    pub fn is_song(&self, root: &Path) -> bool {
        let has_audio = self.files.iter().any(|file| is_audio(file));
        match self.wrapper(root).and(self.path.parent()) {
            None => self.has_chart() || has_audio,
            Some(parent) => self.has_chart() && (has_audio || !Self::open(parent).has_chart()),
        }
    }

    fn has_chart(&self) -> bool {
        self.files.iter().any(|file| Format::of(file).is_some())
    }

    pub fn pack(&self, root: &Path) -> String {
        let pack = self.path.parent().map(name_of).unwrap_or_default();
        self.wrapper(root).map_or(pack.clone(), |wrapper| format!("{}/{pack}", name_of(wrapper)))
    }

    /// The folder around its pack, if that lies within `root`.
    fn wrapper(&self, root: &Path) -> Option<&Path> {
        self.path.ancestors().nth(USUAL_DEPTH).filter(|&it| it != root && it.starts_with(root))
    }

    pub fn song(&self) -> Result<Song, String> {
        let charts = self.files.iter().rev().filter_map(|file| Some((Format::of(file)?, file)));
        let (format, path) =
            charts.max_by_key(|chart| chart.0).ok_or("it has no .sm or .ssc file")?;
        let name = name_of(path);
        let song = File::open(path).map_err(Into::into).and_then(|file| Song::read(file, format));
        match song.map_err(|error| format!("{name}: {error}"))? {
            song if !song.charts.iter().any(Chart::has_steps) => Err(format!(
                "{name} has no dance-single chart with steps, the kind for four arrows"
            )),
            song => Ok(song),
        }
    }

    /// The audio that a chart names or else the likeliest, provided that it lies within `root`.
    pub fn audio(&self, music: &str, root: &Path) -> Result<PathBuf, String> {
        // A pack may be a link to another disk, so the song's own real folder counts too.
        let allowed: Vec<PathBuf> =
            [root, &self.path].iter().filter_map(|path| path.canonicalize().ok()).collect();
        let confined = |file: &PathBuf| {
            let real = file.canonicalize().ok()?;
            (is_audio(&real)
                && real.is_file()
                && allowed.iter().any(|folder| real.starts_with(folder)))
            .then_some(real)
        };
        let named = music
            .split(['/', '\\'])
            .try_fold(self.path.clone(), |folder, part| any_case(&folder, part));
        if let Some(real) = named.as_ref().and_then(confined) {
            return Ok(real);
        }
        // People convert a song to another format, and packs keep short clips beside it.
        let wanted = stem(Path::new(music.rsplit(['/', '\\']).next().unwrap_or_default()));
        let mut others: Vec<&PathBuf> = self.files.iter().filter(|file| is_audio(file)).collect();
        others.sort_by_cached_key(|file| {
            let (stem, bytes) = (stem(file), file.metadata().map_or(0, |it| it.len()));
            (stem != wanted, CLIPS.iter().any(|clip| stem.ends_with(clip)), Reverse(bytes))
        });
        others
            .into_iter()
            .find_map(confined)
            .ok_or_else(|| "it has no ogg, mp3 or wav file".to_owned())
    }
}

fn any_case(folder: &Path, name: &str) -> Option<PathBuf> {
    let same = |path: &PathBuf| name_of(path).to_lowercase() == name.to_lowercase();
    Some(folder.join(name))
        .filter(|exact| exact.exists())
        .or_else(|| entries(folder).into_iter().find(same))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// macOS leaves a `._song.sm` beside each file on some disks.
fn is_apple_double(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}
