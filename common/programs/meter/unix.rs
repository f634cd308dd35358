//! The meter on Linux and macOS. A process group holds the program and all that it starts.

use super::Figures;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};

const MILLISECONDS_BETWEEN_LOOKS: i32 = 10;
const POLLIN: i16 = 1;
const SIGCHLD: i32 = if cfg!(target_os = "linux") { 17 } else { 20 };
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
    fn signal(signal: i32, handler: extern "C" fn(i32)) -> usize;
    fn poll(watched: &mut Watched, count: usize, milliseconds: i32) -> i32;
}

/// A file's number, the events that are awaited on it, and those that came.
#[repr(C)]
struct Watched(i32, i16, i16);

/// A signal that has a handler cuts `poll` short.
extern "C" fn wake(_signal: i32) {}

pub fn run(
    command: &mut Command,
    stack: u64,
    mut must_stop: impl FnMut(Figures) -> bool,
) -> io::Result<(ExitStatus, Figures)> {
    let mut limits = [0; 2];
    // SAFETY, here and below: the calls get only numbers, and references of the right size.
    unsafe {
        setpgid(0, 0); // Out of Ctrl-C's reach, so as to outlive it and clean up.
        signal(SIGCHLD, wake);
        if IS_KNOWN && stack > 0 && getrlimit(RLIMIT_STACK, &mut limits) == 0 {
            setrlimit(RLIMIT_STACK, &[stack.min(limits[1]), limits[1]]);
        }
    }
    let mut child = command.process_group(0).spawn()?;
    let group = child.id() as i32;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok((status, at_the_end()));
        }
        let events = unsafe { poll(&mut Watched(0, POLLIN, 0), 1, MILLISECONDS_BETWEEN_LOOKS) };
        let has_input_closed = events > 0;
        if has_input_closed || (events == 0 && must_stop(so_far(group))) {
            unsafe { kill(-group, SIGKILL) };
            return Ok((child.wait()?, at_the_end()));
        }
    }
}

fn so_far(group: i32) -> Figures {
    let members = members(group);
    let seconds = members.iter().filter_map(|member| member.seconds).reduce(|a, b| a + b);
    let bytes = members.iter().filter_map(|member| member.bytes).reduce(f64::max);
    Figures { seconds, bytes }
}

fn at_the_end() -> Figures {
    let mut usage = Usage::default();
    let is_measured = IS_KNOWN && unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) } == 0;
    let seconds = usage.times.map(|[whole, micro]| whole as f64 + f64::from(micro as i32) / 1e6);
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    Figures {
        seconds: is_measured.then_some(seconds[0] + seconds[1]),
        bytes: (is_measured && usage.peak > 0).then_some(usage.peak as f64 * unit),
    }
}

/// The present figures of each process in the group.
#[cfg(not(target_os = "macos"))]
fn members(group: i32) -> Vec<Figures> {
    use std::fs;

    // Places among the fields of `/proc/ID/stat` that follow the name.
    const TIMES: std::ops::Range<usize> = 11..15;
    const RESIDENT_PAGES: usize = 21;
    const TICKS_A_SECOND: f64 = 100.0;
    extern "C" {
        fn getpgid(process: i32) -> i32;
        fn getpagesize() -> i32;
    }

    let figures = |id: i32| {
        let line = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let fields = line.rsplit(')').next()?.split_whitespace();
        let numbers: Vec<f64> = fields.map(|field| field.parse().unwrap_or(0.0)).collect();
        let seconds = numbers.get(TIMES)?.iter().sum::<f64>() / TICKS_A_SECOND;
        let bytes = numbers.get(RESIDENT_PAGES)? * f64::from(unsafe { getpagesize() });
        Some(Figures { seconds: Some(seconds), bytes: Some(bytes) })
    };
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    ids.filter(|&id| unsafe { getpgid(id) } == group).filter_map(figures).collect()
}

#[cfg(target_os = "macos")]
fn members(group: i32) -> Vec<Figures> {
    /// `rusage_info_v0`. Its times are in the units of `mach_timebase_info`.
    #[repr(C)]
    #[derive(Default)]
    struct Info {
        uuid: [u8; 16],
        times: [u64; 2],
        counts: [u64; 4],
        resident_bytes: u64,
        rest: [u64; 3],
    }
    extern "C" {
        fn proc_listpgrppids(group: i32, ids: &mut [i32; 64], bytes: i32) -> i32;
        fn proc_pid_rusage(process: i32, version: i32, info: &mut Info) -> i32;
        fn mach_timebase_info(numerator_and_denominator: &mut [u32; 2]) -> i32;
    }

    let mut ids = [0; 64];
    let mut nanoseconds = [1, 1];
    unsafe {
        proc_listpgrppids(group, &mut ids, size_of::<[i32; 64]>() as i32);
        mach_timebase_info(&mut nanoseconds);
    }
    let unit = f64::from(nanoseconds[0]) / f64::from(nanoseconds[1]) / 1e9;
    let figures = |id: i32| {
        let mut info = Info::default();
        let is_read = unsafe { proc_pid_rusage(id, 0, &mut info) } == 0;
        let seconds = (info.times[0] + info.times[1]) as f64 * unit;
        is_read
            .then_some(Figures { seconds: Some(seconds), bytes: Some(info.resident_bytes as f64) })
    };
    ids.into_iter().filter(|&id| id > 0).filter_map(figures).collect()
}
