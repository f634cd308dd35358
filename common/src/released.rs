//! Released paths and signatures, for users' programs and the problems that they have added.
//! Each is a thin layer over today's code, which uses none of them.

use crate::problems::{ball_sim, maze_rooms, table_rotate};
use judge::Form;

/// One of our forms in its released shape, which names the refused languages by text.
macro_rules! released {
    ($form:expr, $refused_languages:expr) => {
        Form {
            site: $form.site,
            description: $form.description,
            is_function: $form.is_function,
            limits: |language| ($form.limits)(language.today()),
            java_class: $form.java_class,
            refused_languages: &$refused_languages,
            restate: $form.restate,
            looks_like: $form.looks_like,
        }
    };
}

pub const BALL_FORMS: [Form; 2] = [
    released!(ball_sim::cases::FORMS[0], ["Rust"]),
    released!(ball_sim::cases::FORMS[1], ["Rust"]),
];
pub const MAZE_FORMS: [Form; 2] = [
    released!(maze_rooms::cases::FORMS[0], ["Rust", "JavaScript"]),
    released!(maze_rooms::cases::FORMS[1], []),
];
pub const TABLE_FORMS: [Form; 1] = [released!(table_rotate::cases::FORMS[0], [])];

pub mod pairs {
    pub use crate::case::{in_folder, stored, Case};
}

pub mod paths {
    pub use crate::support::files::{cannot, list, or_fail, read, text_of, write};
    pub use crate::support::paths::{binary, is_crate, root, target};
}

pub mod process {
    pub use crate::support::process::{run, watch, Outcome, PATIENCE};
    use std::process::Child;
    use std::time::{Duration, Instant};

    pub fn supervise(
        child: Child,
        limit: Duration,
        may_flood: bool,
        stop: fn(&mut Child),
    ) -> Outcome {
        let start = Instant::now();
        crate::support::process::supervise(child, may_flood, || start.elapsed() >= limit, stop)
    }
}

pub mod random {
    pub use crate::support::random::{Random, RANDOM_CASES, TINY_CASES};
}

pub mod stale {
    pub use crate::support::stale::hand_over;
}

pub mod text {
    pub use crate::support::text::{decode, numbers, tidy, trim_lines};

    /// What is left below the headings that were copied along with a sample.
    pub fn below_headings(text: &str) -> &str {
        let is_heading = |line: &&str| match numbers(line).len() {
            0 => true,
            1 => line.contains(char::is_alphabetic) && !line.contains(['\u{3009}', '>']),
            _ => false,
        };
        &text[text.split_inclusive('\n').take_while(is_heading).map(str::len).sum()..]
    }
}

pub mod judge {
    pub use crate::judge::form::Limits;

    use crate::judge::build;
    use crate::judge::plan::{Planned, Tier};
    use crate::judge::run::round::Round;
    use crate::judge::run::verdict::{self, Attempt};
    use crate::judge::{form, language, run::attempt, Settings};
    use crate::{Case, Problem};
    use meter::{Run, Usage};
    use std::{fmt, path::Path, process::ExitCode, ptr};

    pub mod meter {
        pub use crate::judge::run::meter::{Execution as Run, Usage};
        use crate::judge::{build::environment::Environment, run::meter};
        use std::path::{Path, PathBuf};
        use std::time::Duration;

        pub struct Job<'a> {
            pub words: &'a [PathBuf],
            pub folder: &'a Path,
            pub environment: &'a [(&'a str, &'a str)],
            pub stack_megabytes: Option<f64>,
            pub deadline: Duration,
            pub may_flood: bool,
        }

        impl Job<'_> {
            pub fn run(&self, input: &str) -> Result<Run, String> {
                let job = meter::Job {
                    words: self.words,
                    folder: self.folder,
                    environment: Environment { added: self.environment, is_dropped: |_| false },
                    stack_megabytes: self.stack_megabytes,
                    may_flood: self.may_flood,
                    most_megabytes: f64::INFINITY,
                    most_seconds: None,
                    deadline: self.deadline,
                };
                job.run(input)
            }
        }
    }

    pub mod paste {
        pub use crate::judge::report::shell::{as_typed, Shell};
    }

    pub struct Language {
        pub name: &'static str,
        pub extensions: &'static [&'static str],
        pub tools: &'static [&'static str],
        pub install: &'static str,
        pub probe: &'static [&'static str],
        pub builds: &'static [&'static str],
        pub run: Option<&'static str>,
        pub driver: &'static str,
        pub boj_seconds: fn(f64) -> f64,
        pub boj_megabytes: fn(f64) -> f64,
    }

    pub static LANGUAGES: [Language; 6] = [row(0), row(1), row(2), row(3), row(4), row(5)];

    const fn row(index: usize) -> Language {
        let row = language::Language::ALL[index].row();
        Language {
            name: row.name,
            extensions: row.extensions,
            tools: row.tools,
            install: row.install,
            probe: row.probe,
            builds: row.builds,
            run: row.run,
            driver: row.driver,
            boj_seconds: row.boj_seconds,
            boj_megabytes: row.boj_megabytes,
        }
    }

    impl Language {
        pub fn of(file: &Path) -> Option<&'static Language> {
            Some(&LANGUAGES[language::Language::of(file)? as usize])
        }

        pub(super) fn today(&self) -> language::Language {
            named(self.name).unwrap_or(language::Language::Rust)
        }
    }

    fn named(name: &str) -> Option<language::Language> {
        language::Language::ALL.into_iter().find(|language| language.row().name == name)
    }

    impl Limits {
        pub fn boj(seconds: f64, megabytes: f64, language: &Language) -> Limits {
            let seconds = Some((language.boj_seconds)(seconds));
            let megabytes = Some((language.boj_megabytes)(megabytes));
            Limits { seconds, megabytes, stack_megabytes: megabytes }
        }
    }

    /// The fields mean what those of `form::Form` do.
    pub struct Form {
        pub site: &'static str,
        pub description: &'static str,
        pub is_function: bool,
        pub limits: fn(&Language) -> Limits,
        pub java_class: Option<&'static str>,
        pub refused_languages: &'static [&'static str],
        pub restate: fn(&Case) -> Option<Vec<Case>>,
        pub looks_like: fn(source: &str, printed: &str) -> bool,
    }

    impl Form {
        pub const PLAIN: Form = released!(form::Form::PLAIN, []);

        fn today(&self) -> form::Form {
            let released = self.limits;
            let limits =
                move |language: language::Language| released(&LANGUAGES[language as usize]);
            let refused = self.refused_languages.iter().filter_map(|name| named(name));
            form::Form {
                site: self.site,
                is_boj: self.site.starts_with("BOJ"),
                description: self.description,
                is_function: self.is_function,
                limits: Box::leak(Box::new(limits)),
                java_class: self.java_class,
                refused_languages: Vec::from_iter(refused).leak(),
                generate: Vec::new,
                restate: self.restate,
                looks_like: self.looks_like,
            }
        }
    }

    impl Settings {
        pub fn choose(&self, cases: Vec<Case>) -> Result<Vec<Case>, String> {
            let chosen = self.select(cases, |case| &case.name);
            if chosen.is_empty() && self.case.is_some() {
                return Err(self.no_such_case());
            }
            Ok(chosen)
        }
    }

    fn today(problem: &str, cases: &[Case], forms: &[Form]) -> Problem {
        let forms = forms.iter().map(Form::today).collect();
        Problem { forms, ..Problem::new(problem) }.only(cases.to_vec())
    }

    pub fn run(problem: &str, cases: &[Case], forms: &[Form]) -> ExitCode {
        today(problem, cases, forms).judge()
    }

    pub fn main(problem: &str, _binary: &str, cases: &[Case]) -> ExitCode {
        run(problem, cases, &[Form::PLAIN])
    }

    pub fn judge(
        problem: &str,
        cases: &[Case],
        forms: &[Form],
        settings: &Settings,
    ) -> Result<String, String> {
        today(problem, cases, forms).report(settings)
    }

    pub struct Program(build::Program);

    impl Program {
        pub fn ours(binary: impl AsRef<Path>) -> Program {
            Program(build::Program::ours(binary))
        }

        pub fn judge<'a>(
            &self,
            cases: &'a [Case],
            starting: impl Fn(usize),
        ) -> Result<Result<Vec<Usage>, Box<Failure<'a>>>, String> {
            let planned = cases.iter().map(|case| Planned::ready(Tier::Given, case.clone()));
            let planned: Vec<Planned> = planned.collect();
            let progress = |index: usize, _: usize| starting(index);
            let mut round = Round::new(&self.0, &planned, &progress);
            let Some(failed) = round.play(None)? else {
                return Ok(Ok(round.usages().into_iter().map(|(_, usage)| usage).collect()));
            };
            let index = planned.iter().position(|planned| ptr::eq(planned.case(), failed.case));
            Ok(Err(Failure::on(&cases[index.unwrap()], *failed.failure)))
        }

        pub fn attempt<'a>(
            &self,
            case: &'a Case,
        ) -> Result<Result<Usage, Box<Failure<'a>>>, String> {
            Ok(match attempt(&self.0, case)? {
                Attempt::Passed(usage) => Ok(usage),
                Attempt::Failed(failure) => Err(Failure::on(case, *failure)),
            })
        }
    }

    pub struct Failure<'a> {
        pub case: &'a Case,
        pub verdict: &'static str,
        pub detail: String,
        pub run: Run,
    }

    impl Failure<'_> {
        fn on(case: &Case, failure: verdict::Failure) -> Box<Failure<'_>> {
            let verdict::Failure { verdict, detail, execution } = failure;
            Box::new(Failure { case, verdict: verdict.name(), detail, run: execution })
        }

        pub fn is_slow(&self) -> bool {
            self.verdict == verdict::Verdict::TimeLimit.name()
        }
    }

    impl fmt::Display for Failure<'_> {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            let Failure { case, verdict, detail, run } = self;
            write!(out, "{verdict} on {}: {detail} {}", case.name, run.outcome.stderr.trim_end())
        }
    }
}
