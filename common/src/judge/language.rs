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
    /// The environment variable that may name the compiler instead.
    pub variable: Option<&'static str>,
    /// Arguments with which a working tool succeeds. If it prints a path, that is the real tool,
    /// and its launcher's time and memory stay out of the figures.
    pub probe: &'static [&'static str],
    /// The tool's arguments to build or check `{file}`. The first line that succeeds counts.
    /// Here and in `run`, `{boj}` defines `BOJ` if that is the site.
    pub builds: &'static [&'static str],
    /// Arguments that each of the `builds` gets as well.
    pub flags: &'static str,
    /// The command that runs the result; `None` for a native program, built as `program.exe`.
    pub run: Option<&'static str>,
    /// What calls a Programmers function, and what it calls. A compiled file gets it at its end.
    pub driver: &'static str,
    pub signature: &'static str,
    /// BOJ's limits for the language, given a problem's.
    pub boj_seconds: fn(f64) -> f64,
    pub boj_megabytes: fn(f64) -> f64,
}

const RUST: Row = Row {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    install: "Rust",
    variable: None,
    probe: &["--version"],
    builds: &[
        "--edition=2021 {file}",
        "--edition=2024 {file}",
        "--edition=2018 {file}",
        "--edition=2015 {file}",
    ],
    flags: "-O -Awarnings --cfg ONLINE_JUDGE -o program.exe",
    run: None,
    driver: include_str!("../../programs/drivers/driver.rs"),
    signature: "pub fn solution(n: i32, m: i32, x: i32, y: i32, queries: &[[i32; 2]]) -> i64",
    boj_seconds: |seconds| seconds,
    boj_megabytes: |megabytes| megabytes,
};

const C: Row = Row {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    install: "GCC or Clang",
    variable: Some("CC"),
    builds: &["-std=gnu11 {file} -lm", "-std=gnu11 {file}"], // MSVC's libraries have no `m`.
    // Clang and newer GCCs make errors of these, where the judges' GCC 10 only warns.
    flags: "-O2 -w -DONLINE_JUDGE {boj} -o program.exe -Wno-implicit-function-declaration \
            -Wno-implicit-int -Wno-int-conversion -Wno-incompatible-pointer-types \
            -Wno-return-mismatch -Wno-return-type -Wno-declaration-missing-parameter-type",
    driver: include_str!("../../programs/drivers/driver.c"),
    signature: "long long solution(int n, int m, int x, int y, int** queries, \
                size_t queries_rows, size_t queries_cols)",
    ..RUST
};

const CPP: Row = Row {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    tools: &["g++", "clang++", "c++"],
    install: "GCC or Clang",
    variable: Some("CXX"),
    builds: &[
        "-std=gnu++17 {file}",
        "-std=gnu++2a {file}",
        "-std=gnu++2b {file}",
        "-std=gnu++14 {file}",
        "-std=gnu++11 {file}",
    ],
    flags: "-O2 -DONLINE_JUDGE {boj} -o program.exe -idirafter include", // `-w` would hide errors.
    driver: include_str!("../../programs/drivers/driver.cpp"),
    signature: "long long solution(int n, int m, int x, int y, vector<vector<int>> queries)",
    ..C
};

const JAVA: Row = Row {
    name: "Java",
    extensions: &["java"],
    tools: &["javac"],
    install: "a JDK",
    variable: None,
    probe: &["-version"],
    builds: &["{file} judge/Pack.java"],
    // Strings are joined as in Java 8, since the later way takes a third of a short run to start.
    flags: "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline \
            -encoding UTF-8 -nowarn -cp . -d .",
    // A small heap to start with, so that garbage does not count more on a larger machine.
    run: Some(
        "{java} -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmn32m -Xmx1920m -Xss{stack_kb}k \
         -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 {boj} -cp . {class}",
    ),
    driver: include_str!("../../programs/drivers/Driver.java"),
    signature: "public long solution(int n, int m, int x, int y, int[][] queries)",
    boj_seconds: |seconds| seconds * 2.0 + 1.0,
    boj_megabytes: |megabytes| megabytes * 2.0 + 16.0,
};

const PYTHON: Row = Row {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    install: "Python 3",
    variable: None,
    probe: &["-S", "-c", "import sys; print(sys.executable, flush=True)"], // Python 2 fails here.
    builds: &["-m py_compile {file}"],
    flags: "-S", // Checking needs none of the installed packages.
    run: Some("{tool} {driver} {file}"),
    driver: include_str!("../../programs/drivers/driver.py"),
    signature: "def solution(n, m, x, y, queries)",
    boj_seconds: |seconds| seconds * 3.0 + 2.0,
    boj_megabytes: |megabytes| megabytes * 2.0 + 32.0,
};

const JAVASCRIPT: Row = Row {
    name: "JavaScript",
    extensions: &["js"],
    tools: &["node", "nodejs"],
    install: "Node.js",
    variable: None,
    probe: &["-p", "process.execPath"],
    builds: &["--check {file}"],
    flags: "",
    run: Some("{tool} --stack-size={stack_kb} --require ./as-on-linux.js {driver} {file}"),
    driver: include_str!("../../programs/drivers/driver.js"),
    signature: "function solution(n, m, x, y, queries)",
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
