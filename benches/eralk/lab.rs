//! A scratch folder, and ways to measure commands in it.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

const ERALK: &str = env!("CARGO_BIN_EXE_eralk");
const LAUNCHER: &str = "--launch";
/// The head of the column for [`Measured::share`].
pub const SHARE: &str = "of the baseline's time";

/// The medians of some runs of a command.
pub struct Measured {
    pub seconds: f64,
    pub peak_mib: f64,
    /// How its time compares with that of the build in `BASELINE`. Empty if that cannot do the same.
    pub share: String,
}

struct Run {
    seconds: f64,
    peak_mib: f64,
}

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

    /// Saves a command's output as a file, and gives what it said on stderr.
    pub fn save(&self, name: &str, line: &str) -> String {
        let words = words(ERALK, line);
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.folder.path());
        let output = command.stdout(File::create(self.path(name)).unwrap()).output().unwrap();
        assert!(output.status.success(), "{line} failed");
        String::from_utf8_lossy(&output.stderr).trim().to_owned()
    }

    pub fn write(&self, name: &str, pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        let mut file = BufWriter::new(File::create(self.path(name)).unwrap());
        pieces.into_iter().for_each(|piece| file.write_all(piece.as_ref()).unwrap());
        file.flush().unwrap();
    }

    /// Times a command of Eralk's, with a file as standard input if one is named. The word
    /// `fresh` in it stands for a folder that is not there yet.
    pub fn measure(&self, rounds: usize, line: &str, input: Option<&str>) -> Measured {
        self.race(rounds, line, input, None).0
    }

    /// As `measure`, with the median seconds of a rival's command line. All take turns, so noise
    /// hits them alike.
    pub fn race(
        &self,
        rounds: usize,
        line: &str,
        input: Option<&str>,
        rival: Option<&str>,
    ) -> (Measured, Option<f64>) {
        let baseline = std::env::var("BASELINE").ok();
        let (mut ours, mut shares, mut rivals) = (Vec::new(), Vec::new(), Vec::new());
        let run = |line| self.launch(ERALK, line, input).unwrap_or_else(|| panic!("{line} failed"));
        for round in 0..rounds {
            let run_baseline = || Some(self.launch(baseline.as_ref()?, line, input)?.seconds);
            // Neither always goes first, since each may be slowed by what the other left behind.
            let before = (round % 2 == 1).then(run_baseline);
            let own = run(line);
            shares.extend(before.unwrap_or_else(run_baseline).map(|theirs| own.seconds / theirs));
            ours.push(own);
            rivals.extend(rival.map(|line| run(line).seconds));
        }
        let measured = Measured {
            seconds: median(ours.iter().map(|run| run.seconds)).unwrap(),
            peak_mib: median(ours.iter().map(|run| run.peak_mib)).unwrap(),
            share: median(shares).map(|share| format!("{share:.2}")).unwrap_or_default(),
        };
        (measured, median(rivals))
    }

    /// Runs a command line with this build as `eralk`, unless it is refused.
    fn launch(&self, build: &str, line: &str, input: Option<&str>) -> Option<Run> {
        let _ = std::fs::remove_dir_all(self.path("fresh"));
        let _ = std::fs::remove_file(self.path("fresh.zip"));
        // A child's peak starts from its parent's, so a small new process is the parent.
        let mut launcher = Command::new(std::env::current_exe().unwrap());
        launcher.arg(LAUNCHER).args(words(build, line));
        launcher.current_dir(self.folder.path()).env("LC_ALL", "C");
        launcher
            .stdin(input.map_or(Stdio::null(), |name| File::open(self.path(name)).unwrap().into()));
        let output =
            String::from_utf8(launcher.stderr(Stdio::inherit()).output().unwrap().stdout).unwrap();
        let (seconds, bytes) = output.trim().split_once(' ')?;
        let peak_mib = bytes.parse::<f64>().unwrap() / f64::from(1 << 20);
        Some(Run { seconds: seconds.parse().unwrap(), peak_mib })
    }
}

fn words<'a>(build: &'a str, line: &'a str) -> Vec<&'a str> {
    line.split(' ').map(|word| if word == "eralk" { build } else { word }).collect()
}

fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

pub fn act_as_launcher_if_asked() {
    if let [_, flag, program, arguments @ ..] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == LAUNCHER
    {
        let mut command = Command::new(program);
        command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
        let began = Instant::now();
        let used = command.spawn().unwrap().wait4().unwrap();
        if matches!(used.status.code(), Some(0 | 1)) {
            println!("{} {}", began.elapsed().as_secs_f64(), used.rusage.maxrss);
        }
        std::process::exit(0);
    }
}

/// Prints the head of a Markdown table.
pub fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
