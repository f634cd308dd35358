//! `--test pairs` is another name for `--test answers`.

mod answers;
