//! `eralk export`: an ICPC problem package, for DOMjudge and Kattis.

mod binary;
mod package;
mod statement;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use eralk_core::{Class, Diagnostic};
use eralk_folder::{Draft, Replace, Written, file_error, make_parent, write_whole};
use zip::write::SimpleFileOptions;

use self::package::Entry;
use super::Status;
use crate::terminal::say;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  eralk export sortp out/sortp     write that folder and out/sortp.zip"
)]
pub struct Args {
    /// The problem class
    class: String,
    /// The folder to make. Its name must be lower-case letters and digits
    dir: PathBuf,
    /// The eralk that the judges will run, built for Linux [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let class = Class::named(&self.class)?;
        let (dir, zip) = (&self.dir, self.dir.with_extension("zip"));
        let name = dir.file_name().unwrap_or(dir.as_os_str()).to_string_lossy();
        if name.is_empty()
            || !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        {
            let cause = format!("judges refuse `{name}` as the name of a package's folder");
            return refuse(
                cause,
                &format!("use only a-z and 0-9, as in `eralk export {0} {0}`", class.name),
            );
        }
        let is_empty_folder = fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none());
        let in_the_way = |path: &Path| {
            refuse(
                format!("{} is already there", path.display()),
                "choose another name, or remove it first",
            )
        };
        if let Some(path) =
            [dir, &zip].into_iter().find(|path| path.exists() && !(*path == dir && is_empty_folder))
        {
            return in_the_way(path);
        }

        let path = self
            .binary
            .map_or_else(std::env::current_exe, Ok)
            .context("could not find this program's file")?;
        let binary = binary::read(&path, class, dir)?;
        let entries = package::entries(class, &binary)?;
        write_folder(dir, &entries).map_err(|error| file_error("write", dir, &error))?;
        if write_whole(&zip, Replace::Never, |file| write_zip(file, &entries))? == Written::No {
            return in_the_way(&zip);
        }
        say(format!("wrote {} and {}; keep them from the players", dir.display(), zip.display()));
        Ok(Status::Success)
    }
}

fn refuse(cause: String, help: &str) -> Result<Status> {
    Err(Diagnostic::error(cause, Some(help.into())).into())
}

/// Builds the folder beside its place and moves it there, so that it appears whole or not at all.
fn write_folder(dir: &Path, entries: &[Entry]) -> io::Result<()> {
    let draft = Draft::beside(dir)?;
    for entry in entries {
        let path = draft.path().join(&entry.path);
        draft.hold(|_| make_parent(&path))?;
        fs::write(&path, &entry.content)?;
        set_mode(&path, entry.mode)?;
    }
    draft.hold(|package| {
        if dir.exists() {
            fs::remove_dir(dir)?;
        }
        fs::rename(package, dir)
    })
}

#[cfg_attr(not(unix), expect(unused_variables))]
fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode))?;
    Ok(())
}

fn write_zip(file: &mut fs::File, entries: &[Entry]) -> io::Result<()> {
    let mut zip = zip::ZipWriter::new(file);
    for entry in entries {
        zip.start_file(&entry.path, SimpleFileOptions::default().unix_permissions(entry.mode))?;
        zip.write_all(&entry.content)?;
    }
    zip.finish().map(drop).map_err(io::Error::from)
}
