//! A contest: its settings, scoring, database and folder. It knows nothing of HTTP.
//!
//! A [`ContestFolder`] makes, copies and opens one. The open [`Contest`] holds the rules. Its
//! methods block, and those that change something answer only once that is on the disk.

mod clock;
mod contest;
mod error;
mod folder;
mod quota;
mod scoring;
mod secret;
mod settings;
mod store;

pub use clock::Millis;
pub use contest::{
    About, Attempt, Contest, DanceReceipt, Danceable, DraftSaved, Edition, FinishedDance,
    InputKind, NewBonus, NewToken, ProblemView, Receipt, Started,
};
pub use error::{Error, Result};
pub use folder::{ContestFolder, LessonFiles, Tokens};
pub use scoring::{Grid, Scoreboard};
pub use secret::bare as bare_token;
#[cfg(feature = "fuzzing")]
pub use settings::check_settings;
pub use store::Filter;
pub use store::accounts::{Account, Station};
pub use store::dances::{DanceDevice, Danced};
pub use store::drafts::Draft;
pub use store::submissions::Submission;

/// Takes a line for the organisers to read, and must not wait for them. Names in it are escaped.
pub type Log = fn(&str);
