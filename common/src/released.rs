//! Released paths and signatures, for users' programs and the problems that they have added.
//! Each is a thin layer over today's code, which uses none of them.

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
    use crate::judge::problem::{Planned, Tier};
    use crate::judge::run::round::Round;
    use crate::judge::{Failure, Form, Program, Settings};
    use crate::{Case, Problem};
    use std::{process::ExitCode, ptr};

    pub mod meter {
        use crate::judge::run::meter::Bounds;
        pub use crate::judge::run::meter::{Job, Run, Usage};

        impl Job<'_> {
            pub fn run(&self, input: &str) -> Result<Run, String> {
                let scratch = &crate::Scratch::default();
                let none = Bounds {
                    scratch,
                    megabytes: f64::INFINITY,
                    seconds: None,
                    is_dropped: |_| false,
                };
                self.run_within(&none, input).map(|metered| metered.run)
            }
        }
    }

    pub mod paste {
        pub use crate::judge::report::shell::{as_typed, Shell};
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

    fn problem(name: &str, cases: &[Case], forms: &[Form]) -> Problem {
        Problem { forms: forms.to_vec(), ..Problem::new(name) }.only(cases.to_vec())
    }

    pub fn run(name: &str, cases: &[Case], forms: &[Form]) -> ExitCode {
        problem(name, cases, forms).judge()
    }

    pub fn main(name: &str, _binary: &str, cases: &[Case]) -> ExitCode {
        run(name, cases, &[Form::PLAIN])
    }

    pub fn judge(
        name: &str,
        cases: &[Case],
        forms: &[Form],
        settings: &Settings,
    ) -> Result<String, String> {
        problem(name, cases, forms).report(settings)
    }

    impl Program {
        pub fn judge<'a>(
            &self,
            cases: &'a [Case],
            starting: impl Fn(usize),
        ) -> Result<Result<Vec<meter::Usage>, Box<Failure<'a>>>, String> {
            let planned = cases.iter().map(|case| Planned::ready(Tier::Given, case.clone()));
            let planned: Vec<Planned> = planned.collect();
            let progress = |index: usize, _: usize| starting(index);
            let mut round = Round::new(self, &planned, &progress);
            let Some(failure) = round.play()? else {
                return Ok(Ok(round.usages().into_iter().map(|(_, usage)| usage).collect()));
            };
            let Failure { case, verdict, detail, run } = *failure;
            let index = planned.iter().position(|planned| ptr::eq(planned.case(), case));
            Ok(Err(Box::new(Failure { case: &cases[index.unwrap()], verdict, detail, run })))
        }
    }
}
