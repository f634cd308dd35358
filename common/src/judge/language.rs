//! The languages of source files. Each is one row here, and one driver in `programs/drivers`.

use std::path::Path;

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
    /// The usual names of the compiler or interpreter, and what to install to get one.
    pub tools: &'static [&'static str],
    pub install: &'static str,
    /// Arguments with which a working tool succeeds. If it prints a path, that is the real tool,
    /// and its launcher's time and memory stay out of the figures.
    pub probe: &'static [&'static str],
    /// The tool's arguments to build or check `{file}`. The first line that succeeds counts.
    pub builds: &'static [&'static str],
    /// The command that runs the result; `None` for a native program, built as `program.exe`.
    pub run: Option<&'static str>,
    /// What is added to the end of a Programmers function to call it.
    pub driver: &'static str,
    /// BOJ's limits for the language, given a problem's.
    pub boj_seconds: fn(f64) -> f64,
    pub boj_megabytes: fn(f64) -> f64,
}

const RUST: Row = Row {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    install: "Rust",
    probe: &["--version"],
    builds: &[
        "-O -Awarnings --cfg ONLINE_JUDGE --edition 2021 -o program.exe {file}",
        "-O -Awarnings --cfg ONLINE_JUDGE --edition 2024 -o program.exe {file}",
        "-O -Awarnings --cfg ONLINE_JUDGE --edition 2015 -o program.exe {file}",
    ],
    run: None,
    driver: include_str!("../../programs/drivers/driver.rs"),
    boj_seconds: |seconds| seconds,
    boj_megabytes: |megabytes| megabytes,
};

const C: Row = Row {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    install: "GCC or Clang",
    builds: &[
        "-O2 -w -DONLINE_JUDGE -std=gnu11 -o program.exe {file} -lm",
        "-O2 -w -DONLINE_JUDGE -std=gnu11 -o program.exe {file}", // MSVC's libraries have no `m`.
    ],
    driver: include_str!("../../programs/drivers/driver.c"),
    ..RUST
};

const CPP: Row = Row {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    tools: &["g++", "clang++", "c++"],
    install: "GCC or Clang",
    builds: &[
        "-O2 -w -DONLINE_JUDGE -std=gnu++17 -idirafter include -o program.exe {file}",
        "-O2 -w -DONLINE_JUDGE -std=gnu++2a -idirafter include -o program.exe {file}",
    ],
    driver: include_str!("../../programs/drivers/driver.cpp"),
    ..RUST
};

const JAVA: Row = Row {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    install: "a JDK",
    probe: &["-version"],
    builds: &["-J-Duser.language=en -encoding UTF-8 -nowarn -cp . -d . {file}"],
    // A small heap to start with, so that garbage does not count more on a larger machine.
    run: Some(
        "{java} -XX:+UseSerialGC -Xms64m -Xmn32m -Xss{stack}m -Dfile.encoding=UTF-8 \
             -DONLINE_JUDGE=1 -cp . {class}",
    ),
    driver: include_str!("../../programs/drivers/Driver.java"),
    boj_seconds: |seconds| seconds * 2.0 + 1.0,
    boj_megabytes: |megabytes| megabytes * 2.0 + 16.0,
};

const PYTHON: Row = Row {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    install: "Python 3",
    probe: &["-c", "import sys; print(sys.executable, flush=True)"], // Python 2 fails here.
    builds: &["-m py_compile {file}"],
    run: Some("{tool} {file}"),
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
    run: Some("{tool} {file}"),
    driver: include_str!("../../programs/drivers/driver.js"),
    boj_seconds: |seconds| seconds * 3.0 + 2.0,
    boj_megabytes: |megabytes| megabytes * 2.0,
};

impl Language {
    pub const ALL: [Language; 6] =
        [Self::Rust, Self::C, Self::Cpp, Self::Java, Self::Python, Self::JavaScript];

    pub const fn row(self) -> &'static Row {
        match self {
            Language::Rust => &RUST,
            Language::C => &C,
            Language::Cpp => &CPP,
            Language::Java => &JAVA,
            Language::Python => &PYTHON,
            Language::JavaScript => &JAVASCRIPT,
        }
    }

    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        Language::ALL.into_iter().find(|language| language.row().extensions.contains(&&*extension))
    }
}
