//! What a published site tells its page.

use eralk_core::Instance;
use serde::Serialize;
use ts_rs::TS;

use crate::course::Course;
use crate::{Par, fingerprint, names};

/// `site.json`, which lies beside the page.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SiteManifest {
    /// [`SiteManifest::FORMAT`].
    pub format: u32,
    /// Whether the site has the solver, and so par.
    pub has_solver: bool,
    /// What the folder's `course.toml` says, if it has one.
    pub course: Option<Course>,
    /// In the order to list them in.
    pub puzzles: Vec<SitePuzzle>,
}

impl SiteManifest {
    /// The version of the file's format.
    pub const FORMAT: u32 = 1;
}

/// A puzzle of a site.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SitePuzzle {
    /// With its accents composed, as it is in work that comes from a zip.
    pub name: String,
    /// Its class's name.
    pub class: String,
    /// The fingerprint of its text, which is in `puzzles/FINGERPRINT.in`. No cache can outdate that.
    pub maze_version: String,
    /// Worked out ahead, so that a visitor need not load the solver. Null in a build without one.
    pub par: Option<Par>,
}

impl SitePuzzle {
    /// The entry for an instance, and the text to publish.
    pub fn of(name: &str, instance: &Instance, par: Option<Par>) -> (Self, String) {
        let text = instance.to_text();
        let entry = Self {
            name: names::composed(name),
            class: instance.class().name.to_owned(),
            maze_version: fingerprint(text.as_bytes()),
            par,
        };
        (entry, text)
    }
}
