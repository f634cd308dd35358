//! Temporary folders, for inputs and for programs compiled alone.

use super::files::{self, cannot, or_fail};
use super::paths;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Once;
use std::{env, fs};

/// A new folder in Cargo's target folder, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Default for Scratch {
    fn default() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        static SWEPT: Once = Once::new();
        SWEPT.call_once(sweep);
        let name = format!("{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = paths::target().join("scratch").join(name);
        let _ = fs::remove_dir_all(&path); // An interrupted run may have had this process's id.
        or_fail(fs::create_dir_all(&path).map_err(cannot("create", &path)));
        Scratch(path)
    }
}

impl Scratch {
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        or_fail(files::write(&path, content));
        path
    }

    /// Builds `source` as a judge does: alone in this folder, by `rustc -O`. A warning about the
    /// source fails; one from the linker, which rustc may pass on, does not.
    pub fn compile(&self, rustc: &mut Command, edition: &str, source: &str) -> PathBuf {
        self.write("main.rs", source);
        let built = rustc.args(["-O", "--edition", edition, "main.rs"]).current_dir(&self.0);
        let built = built.output().expect("cannot start rustc");
        let messages = String::from_utf8_lossy(&built.stderr);
        assert!(built.status.success() && !messages.contains("main.rs:"), "{messages}");
        self.0.join("main").with_extension(env::consts::EXE_EXTENSION)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Removes the folders of runs that are over, such as those that Ctrl-C ended.
fn sweep() {
    for folder in files::list(&paths::target().join("scratch")).unwrap_or_default() {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let owner = name.split_once('-').and_then(|(id, _)| id.parse().ok());
        if owner.is_some_and(has_ended) {
            let _ = fs::remove_dir_all(&folder);
        }
    }
}

/// False where the system cannot be asked.
fn has_ended(process: u32) -> bool {
    if Path::new("/proc/self/cmdline").exists() {
        // This is also empty for a process that has ended, but that no parent has waited for.
        return fs::read(format!("/proc/{process}/cmdline")).unwrap_or_default().is_empty();
    }
    if cfg!(windows) {
        let Ok(list) = Command::new("tasklist").args(["/FO", "CSV"]).output() else { return false };
        let list = String::from_utf8_lossy(&list.stdout);
        let is_listed = |id: u32| list.contains(&format!("\"{id}\""));
        return is_listed(process::id()) && !is_listed(process);
    }
    let signal = Command::new("/bin/sh").args(["-c", &format!("kill -0 {process}")]).output();
    signal.is_ok_and(|signal| !signal.status.success())
}
