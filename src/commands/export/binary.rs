//! The `eralk` that goes into a package, and whether judges can rely on it.

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use elf::ElfBytes;
use elf::abi::{ELFOSABI_GNU, ELFOSABI_NONE};
use elf::endian::AnyEndian;
use eralk_core::{Class, Diagnostic};
use eralk_folder::{Draft, file_error};

use crate::commands::Status;
use crate::commands::icpc::NOT_CANONICAL;
use crate::terminal::{harmless, say};

#[derive(Debug, thiserror::Error)]
enum Unfit {
    #[error("is not a program for Linux, or is only the beginning of one")]
    NotForLinux,
    #[error("is another program")]
    NotEralk,
    #[error("failed a trial of judging: {0}")]
    Misjudges(String),
}

/// Reads the file, and refuses one that would not judge. A trial is made beside the package.
pub fn read(path: &Path, class: &Class, package: &Path) -> Result<Vec<u8>> {
    // A device could be read for ever.
    let binary = match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Vec::new(),
        _ => fs::read(path).map_err(|error| file_error("read", path, &error))?,
    };
    let refusal = |unfit: Unfit| {
        Diagnostic::error(
            format!("the package must hold an eralk for Linux, and {} {unfit}", path.display()),
            Some("build eralk on Linux, and give its path with --binary".into()),
        )
    };
    let processor = linux_processor(&binary).ok_or(Unfit::NotForLinux).map_err(refusal)?;
    // Known by its words, since it may not run here, and no other program is to be run on trial.
    if memchr::memmem::find(&binary, NOT_CANONICAL.as_bytes()).is_none() {
        return Err(refusal(Unfit::NotEralk).into());
    }
    let ours = std::env::current_exe().and_then(fs::read).ok();
    if ours.and_then(|ours| linux_processor(&ours)) != Some(processor) {
        say(format!(
            "note: {} is for another kind of computer, so it was not tried",
            path.display()
        ));
        return Ok(binary);
    }
    match trial(&binary, class, package) {
        Ok(verdict) => verdict.map_err(refusal)?,
        Err(error) => say(format!("note: {} could not be tried here: {error}", path.display())),
    }
    Ok(binary)
}

fn linux_processor(binary: &[u8]) -> Option<u16> {
    let header = ElfBytes::<AnyEndian>::minimal_parse(binary).ok()?.ehdr;
    [ELFOSABI_NONE, ELFOSABI_GNU].contains(&header.osabi).then_some(header.e_machine)
}

/// Has a copy of the binary judge the class's example. The file itself may not be executable.
fn trial(binary: &[u8], class: &Class, package: &Path) -> io::Result<Result<(), Unfit>> {
    let draft = Draft::beside(package)?;
    let folder = draft.path();
    fs::create_dir(&folder)?;
    let program = folder.join("eralk");
    let instance = folder.join("example.in");
    let output = folder.join("output");
    fs::write(&program, binary)?;
    super::set_mode(&program, super::package::EXECUTABLE)?;
    fs::write(&instance, class.example)?;

    for (text, expected) in
        [(class.example_solution, Status::JudgeAccepts), ("", Status::JudgeRejects)]
    {
        fs::write(&output, text)?;
        let mut validator = Command::new(&program);
        validator.args(["icpc", "output"]).args([&instance, &output, &folder]);
        let ran = validator.stdin(fs::File::open(&output)?).output()?;
        if ran.status.code() != Some(expected as i32) {
            let said = String::from_utf8_lossy(&ran.stderr).lines().next().map(harmless);
            return Ok(Err(Unfit::Misjudges(said.unwrap_or(ran.status.to_string()))));
        }
    }
    Ok(Ok(()))
}
