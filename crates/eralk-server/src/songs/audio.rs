//! Telling a song's audio from a broken file, without decoding it.

use std::fs::File;
use std::path::Path;

use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;

pub fn is_audio(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["ogg", "oga", "mp3", "wav"].iter().any(|known| ending.eq_ignore_ascii_case(known))
    })
}

/// Reads as far as the first packet of sound. Like a browser, it goes by content and not by name.
pub fn check(path: &Path) -> Result<(), String> {
    let file = File::open(path).map_err(|error| error.to_string())?;
    let stream = MediaSourceStream::new(Box::new(file), Default::default());
    let probe = symphonia::default::get_probe();
    let reader = probe.probe(&Hint::new(), stream, Default::default(), Default::default());
    match reader.and_then(|mut reader| reader.next_packet()) {
        Ok(Some(_)) => Ok(()),
        Ok(None) => Err("it holds no sound".into()),
        Err(Error::IoError(error)) if error.kind() != std::io::ErrorKind::UnexpectedEof => {
            Err(error.to_string())
        }
        Err(_) => Err("it is damaged, or is no usual ogg, mp3 or wav".into()),
    }
}
