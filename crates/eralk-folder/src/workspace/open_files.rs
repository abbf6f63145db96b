//! Asking the system whether some process has a file open. No way of asking is portable.

use std::path::PathBuf;

/// Those of the files that no process is known to have open.
pub fn closed(mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    if !files.is_empty() {
        drop_open(&mut files);
    }
    files
}

#[cfg(any(target_os = "linux", target_os = "android"))]
fn drop_open(files: &mut Vec<PathBuf>) {
    let entries = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten();
    let descriptors =
        entries("/proc".into()).flat_map(|process| entries(process.path().join("fd")));
    // Reading the link, unlike following it, cannot hang on someone's dead network folder.
    let open: std::collections::HashSet<_> = descriptors
        .filter_map(|descriptor| Some(descriptor.path().read_link().ok()?.file_name()?.to_owned()))
        .collect();
    files.retain(|file| !file.file_name().is_some_and(|name| open.contains(name)));
}

#[cfg(windows)]
fn drop_open(files: &mut Vec<PathBuf>) {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_WITH_NOBODY: u32 = 0;
    let mut alone = std::fs::File::options();
    alone.read(true).share_mode(SHARE_WITH_NOBODY);
    files.retain(|file| alone.open(file).is_ok());
}

#[cfg(not(any(target_os = "linux", target_os = "android", windows)))]
fn drop_open(files: &mut Vec<PathBuf>) {
    // macOS comes with lsof, and `-Fn` has it print a line with each open file's path.
    let listed = std::process::Command::new("lsof").args(["-Fn", "--"]).args(&*files).output();
    let listed = listed.map(|output| output.stdout).unwrap_or_default();
    let listed = String::from_utf8_lossy(&listed);
    files.retain(|file| !listed.contains(&*file.file_name().unwrap_or_default().to_string_lossy()));
}
