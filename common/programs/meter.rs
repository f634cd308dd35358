//! `meter REPORT STACK_BYTES PROGRAM [ARGUMENT...]` runs a program and measures it.
//!
//! It is a process of its own because Linux starts a child's peak memory at its parent's, and the
//! tests are large. The program reads the file that `JUDGE_INPUT` names. When the meter's own
//! input closes, it stops the program and whatever that started. A stack of 0 is left as it is.
//!
//! REPORT gets three lines: CPU seconds, peak resident bytes, and how the program ended. A figure
//! that the system does not give is `-`. The exit code is 0 if the program's was, otherwise 1; or
//! 2 if it could not start, and then stderr says why.

#![allow(unsafe_code)] // The project's only unsafe code: system calls that std does not wrap.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, ExitCode, ExitStatus};
use std::{env, thread};

struct Measured {
    status: ExitStatus,
    seconds: Option<f64>,
    bytes: Option<f64>,
}

fn main() -> ExitCode {
    match measure() {
        Ok(status) => ExitCode::from(u8::from(!status.success())),
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn measure() -> io::Result<ExitStatus> {
    let words: Vec<_> = env::args_os().collect();
    let [_, report, stack, program, arguments @ ..] = &words[..] else {
        return Err(io::Error::other("usage: meter REPORT STACK_BYTES PROGRAM [ARGUMENT...]"));
    };
    let stack: u64 = stack.to_string_lossy().parse().map_err(io::Error::other)?;
    let input = File::open(env::var_os("JUDGE_INPUT").unwrap_or_default())?;
    let measured = system::run(Command::new(program).args(arguments).stdin(input), stack)?;
    let show = |figure: Option<f64>| figure.map_or("-".to_string(), |figure| figure.to_string());
    let Measured { status, seconds, bytes } = measured;
    fs::write(report, format!("{}\n{}\n{status}\n", show(seconds), show(bytes)))?;
    Ok(status)
}

/// The input also closes if the tests are interrupted, so no program is left behind.
fn when_input_closes(stop: impl FnOnce() + Send + 'static) {
    thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        stop();
    });
}

#[cfg(unix)]
mod system {
    use super::{io, when_input_closes, Command, Measured};
    use std::os::unix::process::CommandExt;

    const RLIMIT_STACK: i32 = 3;
    const RUSAGE_CHILDREN: i32 = -1;
    const SIGKILL: i32 = 9;
    /// The layouts below are those of the 64-bit systems.
    const IS_KNOWN: bool = cfg!(target_pointer_width = "64");

    #[repr(C)]
    #[derive(Default)]
    struct Usage {
        /// Seconds and microseconds, in the program and in the system.
        times: [[i64; 2]; 2],
        peak: i64,
        rest: [i64; 13],
    }

    extern "C" {
        fn getrlimit(resource: i32, soft_and_hard: &mut [u64; 2]) -> i32;
        fn setrlimit(resource: i32, soft_and_hard: &[u64; 2]) -> i32;
        fn getrusage(who: i32, usage: &mut Usage) -> i32;
        fn setpgid(process: i32, group: i32) -> i32;
        fn kill(process: i32, signal: i32) -> i32;
    }

    pub fn run(command: &mut Command, stack: u64) -> io::Result<Measured> {
        let (mut limits, mut usage) = ([0; 2], Usage::default());
        // SAFETY, here and below: the calls get only numbers, and references of the right size.
        unsafe {
            setpgid(0, 0); // Out of Ctrl-C's reach, so as to outlive it and clean up.
            if IS_KNOWN && stack > 0 && getrlimit(RLIMIT_STACK, &mut limits) == 0 {
                setrlimit(RLIMIT_STACK, &[stack.min(limits[1]), limits[1]]);
            }
        }
        let mut child = command.process_group(0).spawn()?;
        let group = child.id() as i32;
        when_input_closes(move || unsafe {
            kill(-group, SIGKILL);
        });
        let status = child.wait()?;

        let is_measured = IS_KNOWN && unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } == 0;
        let seconds =
            usage.times.map(|[whole, micro]| whole as f64 + f64::from(micro as i32) / 1e6);
        let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
        Ok(Measured {
            status,
            seconds: is_measured.then_some(seconds[0] + seconds[1]),
            bytes: (is_measured && usage.peak > 0).then_some(usage.peak as f64 * unit),
        })
    }
}

/// A job holds the program and all that it starts, since `java` or `python` may be a launcher.
/// The stack is not set here: Windows takes it from the program's file.
#[cfg(windows)]
mod system {
    use super::{io, thread, when_input_closes, Command, Measured};
    use std::collections::HashMap;
    use std::os::windows::{io::AsRawHandle, process::CommandExt};
    use std::time::Duration;

    type Handle = isize;
    const CREATE_SUSPENDED: u32 = 4;
    const QUERY_AND_READ: u32 = 0x1010;
    const ACCOUNTING: u32 = 1;
    const MEMBERS: u32 = 3;

    #[repr(C)]
    #[derive(Default)]
    struct Accounting {
        /// In units of 100 ns: in the programs, in the system, and the same for a period.
        times: [i64; 4],
        page_faults: u32,
        processes: u32,
        rest: [u32; 2],
    }

    #[repr(C)]
    #[derive(Default)]
    struct Members {
        assigned: u32,
        listed: u32,
        ids: [usize; 32],
    }

    #[repr(C)]
    #[derive(Default)]
    struct Memory {
        size_and_faults: [u32; 2],
        peak: usize,
        rest: [usize; 7],
    }

    #[link(name = "kernel32")]
    extern "system" {
        fn CreateJobObjectW(attributes: usize, name: usize) -> Handle;
        fn AssignProcessToJobObject(job: Handle, process: Handle) -> i32;
        fn TerminateJobObject(job: Handle, code: u32) -> i32;
        fn QueryInformationJobObject(
            job: Handle,
            kind: u32,
            to: *mut u8,
            size: u32,
            _: usize,
        ) -> i32;
        fn OpenProcess(access: u32, inherit: i32, id: u32) -> Handle;
        fn K32GetProcessMemoryInfo(process: Handle, to: &mut Memory, size: u32) -> i32;
        fn GetProcessTimes(
            process: Handle,
            a: &mut u64,
            b: &mut u64,
            c: &mut u64,
            d: &mut u64,
        ) -> i32;
    }

    #[link(name = "ntdll")]
    extern "system" {
        fn NtResumeProcess(process: Handle) -> i32;
    }

    pub fn run(command: &mut Command, _stack: u64) -> io::Result<Measured> {
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let first = child.as_raw_handle() as Handle;
        // SAFETY, here and below: the calls get only numbers, and buffers with their true sizes.
        let job = unsafe { CreateJobObjectW(0, 0) };
        unsafe {
            AssignProcessToJobObject(job, first);
            NtResumeProcess(first);
        }
        when_input_closes(move || unsafe {
            TerminateJobObject(job, 1);
        });

        // A process's figures can be read after its end only through a handle opened before it.
        let mut handles = HashMap::from([(child.id(), first)]);
        let mut bytes = 0;
        loop {
            let has_ended = child.try_wait()?.is_some();
            let members: Members = query(job, MEMBERS).unwrap_or_default();
            for &id in members.ids.iter().take(members.listed as usize) {
                let open = || unsafe { OpenProcess(QUERY_AND_READ, 0, id as u32) };
                handles.entry(id as u32).or_insert_with(open);
            }
            bytes = handles.values().map(|&process| peak(process)).fold(bytes, usize::max);
            if has_ended {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
        let totals: Option<Accounting> = query(job, ACCOUNTING);
        let saw_all = totals.is_some_and(|totals| totals.processes as usize <= handles.len());
        let seconds: Option<f64> = handles.values().map(|&process| cpu(process)).sum();
        Ok(Measured {
            status: child.wait()?,
            seconds: seconds.filter(|_| saw_all),
            bytes: (saw_all && bytes > 0).then_some(bytes as f64),
        })
    }

    fn query<T: Default>(job: Handle, kind: u32) -> Option<T> {
        let (mut answer, size) = (T::default(), size_of::<T>() as u32);
        let done =
            unsafe { QueryInformationJobObject(job, kind, (&raw mut answer).cast(), size, 0) };
        (done != 0).then_some(answer)
    }

    /// Zero if the system does not tell.
    fn peak(process: Handle) -> usize {
        let mut memory = Memory::default();
        unsafe { K32GetProcessMemoryInfo(process, &mut memory, size_of::<Memory>() as u32) };
        memory.peak
    }

    fn cpu(process: Handle) -> Option<f64> {
        let [mut start, mut end, mut system, mut user] = [0; 4];
        let done =
            unsafe { GetProcessTimes(process, &mut start, &mut end, &mut system, &mut user) };
        (done != 0).then_some((system + user) as f64 / 1e7)
    }
}
