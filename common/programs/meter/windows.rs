//! The meter on Windows. A job holds the program and all that it starts, since `java` or `python`
//! may be a launcher. The stack is not set here: Windows takes it from the program's file.

use super::Figures;
use std::collections::HashMap;
use std::io::Read;
use std::os::windows::{io::AsRawHandle, process::CommandExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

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
    fn QueryInformationJobObject(job: Handle, kind: u32, to: *mut u8, size: u32, _: usize) -> i32;
    fn OpenProcess(access: u32, inherit: i32, id: u32) -> Handle;
    fn K32GetProcessMemoryInfo(process: Handle, to: &mut Memory, size: u32) -> i32;
    fn GetProcessTimes(process: Handle, a: &mut u64, b: &mut u64, c: &mut u64, d: &mut u64) -> i32;
}

#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: Handle) -> i32;
}

pub fn run(
    command: &mut Command,
    _stack: u64,
    mut must_stop: impl FnMut(Figures) -> bool,
) -> io::Result<(ExitStatus, Figures)> {
    let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    let first = child.as_raw_handle() as Handle;
    // SAFETY, here and below: the calls get only numbers, and buffers with their true sizes.
    let job = unsafe { CreateJobObjectW(0, 0) };
    unsafe {
        AssignProcessToJobObject(job, first);
        NtResumeProcess(first);
    }
    let stop = move || unsafe {
        TerminateJobObject(job, 1);
    };
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        stop();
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
        let seconds = handles.values().filter_map(|&process| cpu(process)).sum();
        if must_stop(Figures { seconds: Some(seconds), bytes: Some(bytes as f64) }) {
            stop();
        }
        thread::sleep(Duration::from_millis(1));
    }
    let totals: Option<Accounting> = query(job, ACCOUNTING);
    let saw_all = totals.is_some_and(|totals| totals.processes as usize <= handles.len());
    let seconds: Option<f64> = handles.values().map(|&process| cpu(process)).sum();
    let seconds = seconds.filter(|_| saw_all);
    let bytes = (saw_all && bytes > 0).then_some(bytes as f64);
    Ok((child.wait()?, Figures { seconds, bytes }))
}

fn query<T: Default>(job: Handle, kind: u32) -> Option<T> {
    let (mut answer, size) = (T::default(), size_of::<T>() as u32);
    let done = unsafe { QueryInformationJobObject(job, kind, (&raw mut answer).cast(), size, 0) };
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
    let done = unsafe { GetProcessTimes(process, &mut start, &mut end, &mut system, &mut user) };
    (done != 0).then_some((system + user) as f64 / 1e7)
}
