//! A scratch folder, and ways to measure commands in it.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub const ERALK: &str = env!("CARGO_BIN_EXE_eralk");
const LAUNCHER: &str = "--launch";

pub struct Lab {
    folder: tempfile::TempDir,
}

impl Lab {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    /// A command line, split at spaces, whose output is thrown away.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ').map(|word| if word == "eralk" { ERALK } else { word });
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.folder.path()).env("LC_ALL", "C");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// Saves a command's output as a file, and gives what it said on stderr.
    pub fn save(&self, name: &str, line: &str) -> String {
        let file = File::create(self.path(name)).unwrap();
        let output = self.command(line).stdout(file).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success(), "{line} failed");
        String::from_utf8_lossy(&output.stderr).trim().to_owned()
    }

    pub fn write(&self, name: &str, pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        let mut file = BufWriter::new(File::create(self.path(name)).unwrap());
        pieces.into_iter().for_each(|piece| file.write_all(piece.as_ref()).unwrap());
        file.flush().unwrap();
    }

    /// The median seconds of each command. They take turns, so noise hits them alike.
    pub fn race<const N: usize>(&self, rounds: usize, lines: [&str; N]) -> [f64; N] {
        let mut times = [(); N].map(|()| Vec::new());
        for _ in 0..rounds {
            for (line, times) in lines.iter().zip(&mut times) {
                let began = Instant::now();
                let status = self.command(line).status().unwrap();
                times.push(began.elapsed().as_secs_f64());
                assert!(matches!(status.code(), Some(0 | 1)), "{line} could not run");
            }
        }
        times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        })
    }

    /// The seconds and the peak MiB of one run, with a file as standard input if one is named.
    pub fn measure(&self, line: &str, input: Option<&str>) -> (f64, f64) {
        // A child's peak starts from its parent's, so a small new process is the parent.
        let mut launcher = Command::new(std::env::current_exe().unwrap());
        launcher.args([LAUNCHER, line]).current_dir(self.folder.path());
        launcher
            .stdin(input.map_or(Stdio::null(), |name| File::open(self.path(name)).unwrap().into()));
        let output =
            String::from_utf8(launcher.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap();
        let (seconds, bytes) = output.trim().split_once(' ').expect("the command ran");
        (seconds.parse().unwrap(), bytes.parse::<f64>().unwrap() / f64::from(1 << 20))
    }
}

pub fn act_as_launcher_if_asked() {
    if let [_, flag, line] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == LAUNCHER
    {
        let mut command = Command::new(ERALK);
        command.args(line.split(' ').skip(1)).stdout(Stdio::null()).stderr(Stdio::null());
        let began = Instant::now();
        let used = command.spawn().unwrap().wait4().unwrap();
        assert!(matches!(used.status.code(), Some(0 | 1)), "{line} could not run");
        println!("{} {}", began.elapsed().as_secs_f64(), used.rusage.maxrss);
        std::process::exit(0);
    }
}

/// Prints the head of a Markdown table.
pub fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
