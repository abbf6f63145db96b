//! Running a solver that may never end, flood its output or leave children behind.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use eralk_engine::grade::Ending;
use process_wrap::std::{ChildWrapper, CommandWrap};

const STDERR_KEPT: usize = 2000;
/// How long the pipes may stay open after the solver has ended. Only a process that has left the
/// solver's group can hold them that long.
const GRACE: Duration = Duration::from_secs(1);

pub struct Limits<'a> {
    pub time: Duration,
    pub output_bytes: u64,
    pub interrupt: &'a AtomicBool,
}

impl Limits<'_> {
    fn too_much_output(&self) -> Ending {
        Ending::TooMuchOutput { most_bytes: self.output_bytes }
    }
}

pub struct Run {
    /// `None` if it was interrupted.
    pub ending: Option<Ending>,
    pub time: Duration,
    pub stderr_tail: String,
}

/// The solver and all that it starts. Dropping it ends them.
pub struct Solver {
    group: Box<dyn ChildWrapper>,
    began: Instant,
}

/// How copying one stream ended: whether it stayed within its limit.
type Copied = io::Result<bool>;

impl Solver {
    pub fn start(mut process: Command, input: File) -> io::Result<Self> {
        process.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Windows has no Ctrl-C for one process, so there Python must not hold back what it prints.
        #[cfg(windows)]
        process.env("PYTHONUNBUFFERED", "1");
        let mut wrap = CommandWrap::from(process);
        #[cfg(unix)]
        wrap.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrap.wrap(process_wrap::std::JobObject);
        Ok(Self { began: Instant::now(), group: wrap.spawn()? })
    }

    /// Copies what the solver prints into `output` and its stderr into `log`, until it ends or is stopped.
    pub fn finish(
        mut self,
        mut output: impl Write + Send + 'static,
        log: impl Write + Send + 'static,
        limits: &Limits,
    ) -> io::Result<Run> {
        let (stdout, stderr) = (self.group.stdout().take(), self.group.stderr().take());
        let (done, copies) = channel();
        let (tail, most) = (Tail::default(), limits.output_bytes);
        in_background(done.clone(), stdout, move |from| {
            Ok(io::copy(&mut from.take(most.saturating_add(1)), &mut output)? <= most)
        });
        let mut sink = Both(tail.clone(), log);
        in_background(done, stderr, move |from| io::copy(from, &mut sink).map(|_| true));

        let mut ending = self.watch(&copies, limits)?;
        let time = self.began.elapsed();
        #[cfg(unix)]
        if matches!(ending, Some(Ending::TimedOut { .. })) {
            self.press_ctrl_c();
        }
        drop(self);
        let deadline = Instant::now() + GRACE;
        while let Ok(copied) =
            copies.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if !copied? {
                ending = Some(limits.too_much_output());
            }
        }
        Ok(Run { ending, time, stderr_tail: tail.text() })
    }

    /// Python then writes out what it has printed, and says where it was.
    #[cfg(unix)]
    fn press_ctrl_c(&mut self) {
        const PATIENCE: Duration = Duration::from_millis(300);
        let _ = self.group.signal(signal_hook::consts::SIGINT);
        let began = Instant::now();
        while began.elapsed() < PATIENCE && matches!(self.group.try_wait(), Ok(None)) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn watch(&mut self, copies: &Receiver<Copied>, limits: &Limits) -> io::Result<Option<Ending>> {
        let mut pause = Duration::ZERO;
        loop {
            // A closing pipe is the sign of an exit, so look often just after one.
            pause = (pause * 2).clamp(Duration::from_micros(50), Duration::from_millis(20));
            let exit = self.group.try_wait()?;
            match copies.recv_timeout(if exit.is_some() { Duration::ZERO } else { pause }) {
                Ok(Ok(false)) => return Ok(Some(limits.too_much_output())),
                Ok(copied) => pause = copied.map(|_| Duration::ZERO)?,
                Err(RecvTimeoutError::Disconnected) if exit.is_none() => std::thread::sleep(pause),
                Err(_) => {}
            }
            if let Some(status) = exit {
                return Ok(Some(ending_of(status)));
            } else if limits.interrupt.load(Ordering::Relaxed) {
                return Ok(None);
            } else if self.began.elapsed() > limits.time {
                return Ok(Some(Ending::TimedOut { seconds: limits.time.as_secs_f64() }));
            }
        }
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // The first fails if the group has ended. The second is for a leader that has left it.
        let _ = self.group.start_kill();
        if matches!(self.group.try_wait(), Ok(None)) {
            let _ = self.group.inner_mut().kill();
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() { Ending::Finished } else { Ending::Crashed { cause: status.to_string() } }
}

/// The thread is never joined, since a stray process could hold its pipe open for ever.
fn in_background<R: Read + Send + 'static>(
    done: Sender<Copied>,
    pipe: Option<R>,
    copy: impl FnOnce(&mut R) -> Copied + Send + 'static,
) {
    if let Some(mut pipe) = pipe {
        std::thread::spawn(move || done.send(copy(&mut pipe)));
    }
}

struct Both<A, B>(A, B);

impl<A: Write, B: Write> Write for Both<A, B> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes)?;
        self.1.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().and(self.1.flush())
    }
}

/// The last bytes written to it.
#[derive(Clone, Default)]
struct Tail(Arc<Mutex<VecDeque<u8>>>);

impl Tail {
    fn text(&self) -> String {
        let mut bytes = self.0.lock().expect("no writer panics");
        String::from_utf8_lossy(bytes.make_contiguous()).into_owned()
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = self.0.lock().expect("no writer panics");
        kept.extend(bytes);
        let excess = kept.len().saturating_sub(STDERR_KEPT);
        kept.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
