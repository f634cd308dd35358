//! What is plain data about each language: its tools, its commands, its driver and BOJ's limits.
//! The steps that a language needs beyond these are in `build`.

use std::{env, path::Path};
use Language::{Cpp, Java, JavaScript, Python, Rust, C};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
}

pub struct Row {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The usual names of the compiler or interpreter, and what to install to get one. On Windows
    /// a bare name finds only an `.exe`, so any other ending is written out.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// Arguments with which a working tool succeeds. It then tells where its `{runner}` is, so that
    /// a launcher's time and memory stay out of the figures.
    pub probe: &'static [&'static str],
    /// The tool's arguments to build or check `{file}`. The first line that succeeds counts.
    /// Here and in `run`, `{boj}` defines `BOJ` if that is the site. `{release}` asks for the
    /// site's oldest Java.
    pub builds: &'static [&'static str],
    /// More arguments, for a build that only looks for errors, and for one with checks at run time.
    pub only_check: &'static str,
    pub checks: &'static str,
    /// The command that runs the result; `None` for a native program, built as `program.exe`.
    pub run: Option<&'static str>,
    /// What calls a Programmers function. A compiled file gets it at its end.
    pub driver: &'static str,
    /// BOJ's limits for the language, given a problem's.
    pub boj_seconds: fn(f64) -> f64,
    pub boj_megabytes: fn(f64) -> f64,
}

/// Each of the lines, with the same flags at its end.
macro_rules! lines {
    ([$($line:literal),+], $flags:literal) => { &[$(concat!($line, " ", $flags)),+] };
}

pub const LANGUAGES: [Language; 6] = [Rust, C, Cpp, Java, Python, JavaScript];

const RUST: Row = Row {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    install: "Rust",
    probe: &["--version"],
    builds: lines!(
        ["--edition=2021", "--edition=2024", "--edition=2018", "--edition=2015"],
        "-O -Awarnings -o program.exe {file}"
    ),
    // A library leaves the file's `main` unused, which `#![deny(warnings)]` would make an error.
    only_check: "--crate-type=rlib --cap-lints allow",
    // The lines of a backtrace show where an overflow inside `sum` or `pow` was called.
    checks: "-Copt-level=0 -Coverflow-checks -Cdebug-assertions=off -Cdebuginfo=1",
    run: None,
    driver: include_str!("../../programs/drivers/driver.rs"),
    boj_seconds: |seconds| seconds,
    boj_megabytes: |megabytes| megabytes,
};

const C_ROW: Row = Row {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    install: "GCC or Clang",
    probe: &["-dM", "-E", "-x", "c", "-"],
    builds: lines!(
        ["-std=gnu11 {file} -lm", "-std=gnu11 {file}"], // MSVC's libraries have no `m`.
        "-O2 {leniency} -DONLINE_JUDGE {boj} -o program.exe"
    ),
    only_check: "-fsyntax-only",
    // From GCC 15 on, the library's own checks would end the program first, and name no line of it.
    checks:
        "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_NO_ASSERTIONS",
    run: None,
    driver: include_str!("../../programs/drivers/driver.c"),
    boj_seconds: |seconds| seconds,
    boj_megabytes: |megabytes| megabytes,
};

/// C++ is probed, checked and limited just as C is.
const CPP: Row = Row {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    tools: &["g++", "clang++", "c++"],
    builds: lines!(
        ["-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"],
        "-O2 {leniency} -DONLINE_JUDGE {boj} -o program.exe -idirafter include {file}"
    ),
    driver: include_str!("../../programs/drivers/driver.cpp"),
    ..C_ROW
};

const JAVA: Row = Row {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    install: "a JDK",
    probe: &["-J-XshowSettings:properties", "-J-Dstderr.encoding=UTF-8", "-version"],
    // Strings are joined as in Java 8, since the later way takes a third of a short run to start.
    builds: lines!(
        ["{release}", ""],
        "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline \
         -J-Dfile.encoding=UTF-8 -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
         -encoding UTF-8 -nowarn -Xlint:-options -cp . -d . {file} judge/Pack.java"
    ),
    only_check: "",
    checks: "",
    // The heap starts small, so that garbage does not count more on a larger machine. With BOJ's
    // 1 GB, a program that has 70 MB here can have 318 MB.
    // From JDK 19 on, the output follows the locale unless its own encodings are set.
    run: Some(
        "{runner} -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmn32m -Xmx1920m -Xss{stack_kb}k \
         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
         -DONLINE_JUDGE=1 {boj} -cp . {class}",
    ),
    driver: include_str!("../../programs/drivers/Driver.java"),
    boj_seconds: |seconds| seconds * 2.0 + 1.0,
    boj_megabytes: |megabytes| megabytes * 2.0 + 16.0,
};

const PYTHON: Row = Row {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python", "py", "python.bat"],
    install: "Python 3",
    probe: &["-S", "-c", "import sys; print(sys.executable, flush=True)"], // Python 2 fails here.
    builds: &["-S -m py_compile {file}"],
    only_check: "",
    checks: "",
    // With `faulthandler`, a crash of Python itself, as in a deep recursion, leaves a trace too.
    run: Some("{runner} -X faulthandler {driver} {file}"),
    driver: include_str!("../../programs/drivers/driver.py"),
    boj_seconds: |seconds| seconds * 3.0 + 2.0,
    boj_megabytes: |megabytes| megabytes * 2.0 + 32.0,
};

const JAVASCRIPT: Row = Row {
    name: "JavaScript",
    extensions: &["js"],
    tools: &["node", "nodejs"],
    install: "Node.js",
    probe: &["-p", "process.execPath"],
    builds: &["--check {file}"],
    only_check: "",
    checks: "",
    run: Some("{runner} --stack-size={stack_kb} --require ./as-on-linux.js {driver} {file}"),
    driver: include_str!("../../programs/drivers/driver.js"),
    boj_seconds: |seconds| seconds * 3.0 + 2.0,
    boj_megabytes: |megabytes| megabytes * 2.0,
};

impl Language {
    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.row().extensions.contains(&&*extension))
    }

    pub fn row(self) -> &'static Row {
        match self {
            Rust => &RUST,
            C => &C_ROW,
            Cpp => &CPP,
            Java => &JAVA,
            Python => &PYTHON,
            JavaScript => &JAVASCRIPT,
        }
    }

    pub fn is_script(self) -> bool {
        matches!(self, Python | JavaScript)
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, C | Cpp)
    }

    /// For C and C++, the variable that names the compiler and its value, if the user has set it.
    pub fn chosen_compiler(self) -> Option<(&'static str, String)> {
        let variable = if self == C { "CC" } else { "CXX" };
        let line = env::var(variable).ok()?.trim().to_string();
        (self.is_c_or_cpp() && !line.is_empty()).then_some((variable, line))
    }
}
