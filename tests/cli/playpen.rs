//! A scratch folder to run `eralk` in. Its path has a space and an accent, as users' paths do.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub const ERALK: &str = env!("CARGO_BIN_EXE_eralk");
pub const CORRIDOR: &str = "comb\n3 6\n# # # # # #\n# S II . E #\n# # # # # #\n";
pub const SOLUTION: &str = "turnright movetoitem collect collect\nmovetoend drop drop\n";

pub struct Playpen(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert!(self.code == 2 && self.stderr.replace('\\', "/").contains(message), "{self:#?}");
    }
}

impl Playpen {
    pub fn new() -> Self {
        Self::inside(std::env::temp_dir())
    }

    pub fn inside(folder: impl AsRef<std::path::Path>) -> Self {
        Self(tempfile::Builder::new().prefix("žlutý kůň ").tempdir_in(folder).unwrap())
    }

    /// With `Inputs/a.in`, a short corridor, and this program for it.
    pub fn with_program(program: &str) -> Self {
        let playpen = Self::new();
        playpen.write("Inputs/a.in", CORRIDOR);
        playpen.write("Outputs/a.out", program);
        playpen
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, hidden ones too, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(std::path::absolute(ERALK).unwrap());
        command
            .args(args)
            .current_dir(self.0.path())
            .env("ERALK", ERALK)
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: &str) -> Ran {
        self.run_args(&line.split(' ').collect::<Vec<_>>(), input)
    }

    pub fn run_args(&self, args: &[&str], input: &str) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        finish(child)
    }
}

pub fn finish(child: std::process::Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[cfg(unix)]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let held = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    });
    assert!(held, "gave up waiting until {what}");
}

#[cfg(unix)]
pub fn press_ctrl_c(process: u32) {
    send_signal("INT", process);
}

#[cfg(unix)]
pub fn send_signal(signal: &str, process: u32) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

/// Runs a test on a system that has neither hard links nor exclusive or exchanging renames.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub fn as_on_exfat(test: fn()) {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, TargetArch};

    let calls = [libc::SYS_renameat2, libc::SYS_link, libc::SYS_linkat];
    let filter = SeccompFilter::new(
        calls.map(|call| (call, Vec::new())).into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOTSUP.cast_unsigned()),
        TargetArch::x86_64,
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // The filter holds for one thread, and for the processes that it starts.
    let filtered = std::thread::spawn(move || {
        seccompiler::apply_filter(&filter).unwrap();
        test();
    });
    filtered.join().unwrap();
}

#[cfg(unix)]
pub fn is_running(pid: &str) -> bool {
    let state =
        std::process::Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    !matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
}
