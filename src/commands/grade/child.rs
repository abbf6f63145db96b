//! Running a solver that may never end, flood its output or leave children behind.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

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

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    Interrupted,
}

pub struct Run {
    pub ending: Ending,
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
    pub fn start(command: &[OsString], input: File) -> io::Result<Self> {
        let mut wrap = CommandWrap::with_new(&command[0], |process| {
            process.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        wrap.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrap.wrap(process_wrap::std::JobObject);
        Ok(Self { began: Instant::now(), group: wrap.spawn()? })
    }

    /// Copies what the solver prints into `output`, until it ends or is stopped.
    pub fn finish(mut self, mut output: File, limits: &Limits) -> io::Result<Run> {
        let (stdout, stderr) = (self.group.stdout().take(), self.group.stderr().take());
        let (done, copies) = channel();
        let (tail, most) = (Tail::default(), limits.output_bytes);
        in_background(done.clone(), stdout, move |from| {
            Ok(io::copy(&mut from.take(most + 1), &mut output)? <= most)
        });
        let mut sink = tail.clone();
        in_background(done, stderr, move |from| io::copy(from, &mut sink).map(|_| true));

        let mut ending = self.watch(&copies, limits)?;
        let time = self.began.elapsed();
        drop(self);
        let deadline = Instant::now() + GRACE;
        while let Ok(copied) =
            copies.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if !copied? {
                ending = Ending::TooMuchOutput;
            }
        }
        Ok(Run { ending, time, stderr_tail: tail.text() })
    }

    fn watch(&mut self, copies: &Receiver<Copied>, limits: &Limits) -> io::Result<Ending> {
        let mut pause = Duration::ZERO;
        loop {
            // A closing pipe is the sign of an exit, so look often just after one.
            pause = (pause * 2).clamp(Duration::from_micros(50), Duration::from_millis(20));
            let exit = self.group.try_wait()?;
            match copies.recv_timeout(if exit.is_some() { Duration::ZERO } else { pause }) {
                Ok(Ok(false)) => return Ok(Ending::TooMuchOutput),
                Ok(copied) => pause = copied.map(|_| Duration::ZERO)?,
                Err(RecvTimeoutError::Disconnected) if exit.is_none() => std::thread::sleep(pause),
                Err(_) => {}
            }
            if let Some(status) = exit {
                return Ok(Ending::Exited(status));
            } else if limits.interrupt.load(Ordering::Relaxed) {
                return Ok(Ending::Interrupted);
            } else if self.began.elapsed() > limits.time {
                return Ok(Ending::TimedOut);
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
