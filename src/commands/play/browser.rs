//! Opening the playground without showing its secret.
//!
//! Every user of a Unix machine can see a browser's arguments. So the browser is given a private
//! file that sends it on to the address.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use tempfile::TempPath;

/// A browser that has not come by now is not coming.
const SLOWEST_START: Duration = Duration::from_secs(120);

/// Starts the browser. `visits` tells when it has loaded the page.
pub fn open(url: &str, port: u16, visits: Receiver<()>) -> io::Result<()> {
    // Windows hides a user's arguments from the others, and its browser cannot open WSL's paths.
    if cfg!(windows) || std::env::var_os("WSL_DISTRO_NAME").is_some() {
        return open::that_detached(url);
    }
    // A browser that is packaged as a snap can read neither hidden folders nor `/tmp`.
    let in_home = std::env::home_dir().and_then(|home| signpost(&home, url, port).ok());
    let signpost = in_home.map_or_else(|| signpost(&std::env::temp_dir(), url, port), Ok)?;
    open::that_detached(&signpost)?;
    std::thread::spawn(move || {
        let _ = visits.recv_timeout(SLOWEST_START);
        drop(signpost);
    });
    Ok(())
}

/// Writes the file, for its owner alone. It replaces one that a killed playground left behind.
fn signpost(folder: &Path, url: &str, port: u16) -> io::Result<TempPath> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    writeln!(
        file,
        "<!doctype html>\n<meta http-equiv=\"refresh\" content=\"0; url={url}\">\n\
         <title>Eralk</title>\n<a href=\"{url}\">Open the playground</a>"
    )?;
    let path = folder.join(format!("eralk-play-{port}.html"));
    file.persist(&path)?;
    TempPath::try_from_path(path)
}
