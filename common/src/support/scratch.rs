//! Temporary folders, for inputs and for programs compiled alone.

use super::files::{self, cannot, or_fail};
use super::paths;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Once;
use std::time::Duration;
use std::{env, fs};

/// Only folders with this ending are ever swept away.
const ENDING: &str = "made-by-the-local-judge";
/// Longer than a run lasts.
const KEPT_FOR: Duration = Duration::from_secs(2 * 60 * 60);

/// A new folder in Cargo's target folder, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Default for Scratch {
    fn default() -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        static SWEPT: Once = Once::new();
        SWEPT.call_once(sweep);
        let name = format!("{}-{}.{ENDING}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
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

    /// Copies in all that `folder` holds.
    pub(crate) fn fill_from(&self, folder: &Path) -> Result<(), String> {
        let mut waiting = files::list(folder)?;
        while let Some(path) = waiting.pop() {
            if path.is_dir() {
                waiting.extend(files::list(&path)?);
            } else if let Ok(name) = path.strip_prefix(folder) {
                files::write(&self.0.join(name), files::read(&path)?)?;
            }
        }
        Ok(())
    }

    /// A message, with each path into this folder cut down to what lies inside it.
    pub(crate) fn strip_from(&self, message: &str) -> String {
        message.replace(&format!("{}{MAIN_SEPARATOR}", self.0.display()), "")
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

/// Removes the folders that earlier runs left behind, such as those that Ctrl-C ended.
fn sweep() {
    for folder in files::list(&paths::target().join("scratch")).unwrap_or_default() {
        let changed = folder.metadata().and_then(|metadata| metadata.modified());
        let is_old = changed.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEPT_FOR));
        if is_old && folder.extension().is_some_and(|ending| ending == ENDING) {
            let _ = fs::remove_dir_all(&folder);
        }
    }
}
