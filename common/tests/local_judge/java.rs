//! Java's classes and versions. Each piece of advice is followed, and must give a file that passes.

use crate::{changed, fails, holding, lacking, passes, Trial, BALL, MAZE};
use common::support::files::text_of;
use rstest::rstest;

const MAZE_ON_BOJ: &str = "common/programs/PlainMaze.java";
/// The method that answers the table's first sample.
const MAIN: &str = "public static void main(String[] a) { System.out.println(3); }";

#[rstest]
#[case::package(MAZE, "import java", "package my.work;\nimport java", "remove the `package` line")]
#[case::korean_class(
    MAZE,
    "class Solution",
    "/* public class No {} */ public final class 미궁",
    "rename the class 미궁 to Solution"
)]
#[case::braces_in_literals(
    MAZE,
    "class Solution {",
    "class A { char c = '{'; String s = \"\\\"}\"; } class B {",
    "rename the class B to Solution"
)]
#[case::both(
    BALL,
    "class Solution",
    "package a;\npublic class P1",
    "remove the `package` line, and rename the class P1 to Solution"
)]
#[ignore = "needs other languages"]
fn java_that_its_judge_refuses_still_runs(
    #[case] problem: &'static str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] change: &str,
) {
    let source = changed(&format!("{problem}/exam/Solution.java"), old, new);
    let parts =
        ["the answers are right (2 cases), but", &format!("before you paste it, {change}\n")];
    fails(Trial::brief(problem).file("a b.java", &source), &parts);
    let renamed = ["미궁", "B", "P1"].map(|name| format!("class {name} "));
    let mut followed = source.replace("package ", "// ");
    renamed.iter().for_each(|class| followed = followed.replace(class, "class Solution "));
    passes(Trial::brief(problem).file("a b.java", followed), &[]);
    let wrong = source.replace(" + 1", " + 2");
    fails(Trial::brief(problem).file("a b.java", wrong), &["wrong answer", parts[1]]);
}

/// In each layout, `BODY` stands for what the port's class holds.
#[rstest]
#[case::beside_its_test(
    "class Solution BODY public class Main { public static void main(String[] a) { new Solution(); } }",
    "remove the class Main, or its `public`",
    &["class Solution BODY", "class Solution BODY class Main { public static void main(String[] a) { new Solution(); } }"]
)]
#[case::beside_a_class_that_it_needs(
    "class Solution extends Tools BODY public class Tools {}",
    "remove `public` from the class Tools",
    &["class Solution extends Tools BODY class Tools {}"]
)]
#[case::nested_and_static(
    "public class Outer { private static class Solution BODY }",
    "move the class Solution out of Outer to the top level without its `private static`, \
     and remove `public` from the class Outer",
    &["class Outer {} class Solution BODY"]
)]
#[case::nested_in_the_wanted_name(
    "class Solution { static class Mine BODY }",
    "move the class Mine out of Solution to the top level without its `static`, \
     and give the class Solution another name, and rename the class Mine to Solution",
    &["class Other {} class Solution BODY"]
)]
#[case::inherited_by_another_name(
    "public class Mine extends Template {} class Template BODY",
    "rename the class Mine to Solution",
    &["public class Solution extends Template {} class Template BODY"]
)]
#[ignore = "needs other languages"]
fn advice_on_classes_can_be_followed(
    #[values(BALL, MAZE)] problem: &'static str,
    #[case] layout: &str,
    #[case] advice: &str,
    #[case] followed: &[&str],
) {
    let port = text_of(format!("{problem}/exam/Solution.java"));
    let (imports, body) = port.split_once("class Solution").unwrap();
    let judge = |layout: &str| {
        Trial::brief(problem).file("a.java", format!("{imports}{}", layout.replace("BODY", body)))
    };
    let report = fails(judge(layout), &["refuses this", &format!("paste it, {advice}")]);
    assert!(report.lines().any(|line| line.ends_with(advice)), "{report}");
    lacking(report, &["$", "hint", "signature"]);
    for layout in followed {
        lacking(passes(judge(layout), &[]), &["note", "paste"]);
    }
}

/// Our driver cannot make an object of such a class, so there are no answers to judge.
#[test]
#[ignore = "needs other languages"]
fn an_inner_class_is_told_to_move() {
    let port = text_of("ball-sim/exam/Solution.java");
    let outer = "class Outer { public static void main(String[] a) { System.out.println(4); }\n";
    let trial = Trial::brief(BALL).case("own-1");
    let advice = "before you paste it, move the class Solution out of Outer to the top level";
    let report = fails(trial.file("a.java", format!("{outer}{port}}}")), &[]);
    assert!(report.ends_with(&format!("Programmers refuses this\n{advice}")), "{report}");
    passes(trial.file("a.java", format!("{outer}}}{port}")), &["Programmers' function"]);
}

#[rstest]
#[case::parent("public class Main extends Template {} class Template { MAIN }")]
#[case::grandparent("class A { MAIN } class B<T> extends A {} class Main extends B<Long> {}")]
#[case::beside_another("class A { public static void main(String[] a) {} } class Main { MAIN }")]
#[case::in_an_interface(
    "interface Main { static void main(String[] a) { System.out.println(3); } }"
)]
#[ignore = "needs other languages"]
fn what_java_main_would_run_passes(#[case] layout: &str) {
    lacking(passes(Trial::three().file("a.java", layout.replace("MAIN", MAIN)), &[]), &["note"]);
}

const VAR: &str = "var unused = 1;";
const SWITCH: &str = "switch (0) { default -> {} }";
const RECORD: &str = "record Cell(int row) {}";
const TO_LIST: &str = "java.util.stream.Stream.of(1).toList();";

#[rstest]
#[case::codeground_var(
    MAZE,
    "maze-rooms/exam/Solution.java",
    VAR,
    "Java 11, but Codeground lists Java 8"
)]
#[case::codeground_switch(MAZE, "maze-rooms/exam/Solution.java", SWITCH, "Java 17, but Codeground")]
#[case::boj_var(MAZE, MAZE_ON_BOJ, VAR, "Java 11, so choose Java 11 on BOJ 3101")]
#[case::boj_switch(MAZE, MAZE_ON_BOJ, SWITCH, "Java 15, so choose Java 15 on BOJ 3101")]
#[case::boj_record(MAZE, MAZE_ON_BOJ, RECORD, "Java 17, but BOJ 3101 lists Java 8, 11, 15")]
#[case::boj_to_list(MAZE, MAZE_ON_BOJ, TO_LIST, "Java 17, but BOJ 3101 lists Java 8, 11, 15")]
#[case::programmers_record(
    BALL,
    "ball-sim/exam/Solution.java",
    RECORD,
    "Java 17, but Programmers lists Java 14"
)]
#[case::programmers_to_list(
    BALL,
    "ball-sim/exam/Solution.java",
    TO_LIST,
    "Java 17, but Programmers lists Java 14"
)]
#[ignore = "needs other languages"]
fn a_version_that_the_judge_may_lack(
    #[case] problem: &'static str,
    #[case] path: &str,
    #[case] code: &str,
    #[case] note: &str,
) {
    let place = if problem == BALL { "long first" } else { "Scanner in =" };
    let source = changed(path, place, &format!("{code} {place}"));
    passes(Trial::brief(problem).file("a.java", source), &[&format!("note: it needed {note}")]);
}

#[test]
#[ignore = "needs other languages"]
fn a_version_that_the_judge_has_gets_no_note() {
    let source =
        changed("ball-sim/exam/Solution.java", "long first", &format!("{SWITCH} long first"));
    lacking(passes(Trial::brief(BALL).file("a.java", source), &[]), &["note"]);
    lacking(passes(Trial::brief(MAZE).solution(MAZE_ON_BOJ), &[]), &["note"]);
}

/// A JDK before 25 cannot start these, so the file passes only under a later one.
#[rstest]
#[case::instance("void main()")]
#[case::not_public("static void main(String[] a)")]
#[case::no_parameter("public static void main()")]
#[ignore = "needs other languages"]
fn a_version_for_a_modern_main(#[case] declaration: &str) {
    let classic = "public static void main(String[] args)";
    let source = format!("class Main {{ {declaration} {{ System.out.println(3); }} }}");
    let (Ok(report) | Err(report)) = Trial::three().file("a.java", &source);
    holding(report, &["note: it needed Java 25, but BOJ 2932 lists", classic]);
    let followed = source.replace(declaration, classic);
    lacking(passes(Trial::three().file("a.java", followed), &[]), &["note"]);
}

/// No Java before 25 starts these, and a later one is not the cure.
#[rstest]
#[case::private("private static void main(String[] a)")]
#[case::private_with_no_parameter("private void main()")]
#[case::forgotten_static("public void main(String[] a)")]
#[case::another_parameter("static void main(int a)")]
#[ignore = "needs other languages"]
fn a_version_is_not_blamed_for_a_slip_in_main(#[case] declaration: &str) {
    let classic = "public static void main(String[] args)";
    let source = format!("class Main {{ {declaration} {{ System.out.println(3); }} }}");
    let (Ok(report) | Err(report)) = Trial::three().file("a.java", &source);
    lacking(holding(report, &[&format!("`main` must be `{classic}`")]), &["needed"]);
}

#[rstest]
#[case::underscore("", "for (int _ = 0; _ < 1; _++) {}")]
#[case::corba("import org.omg.CORBA.INTERNAL;", "")]
#[ignore = "needs other languages"]
fn a_version_older_than_the_sites_takes_no_file(#[case] import: &str, #[case] code: &str) {
    let with_it = |path: &str, place: &str| {
        format!("{import}\n{}", changed(path, place, &format!("{code} {place}")))
    };
    let ball = with_it("ball-sim/exam/Solution.java", "long first");
    fails(Trial::brief(BALL).file("a.java", ball), &["compile error", import, code]);
    for path in [MAZE_ON_BOJ, "maze-rooms/exam/Solution.java"] {
        let maze = with_it(path, "Scanner in =");
        lacking(passes(Trial::brief(MAZE).file("a.java", maze), &[]), &["note"]);
    }
}

#[rstest]
#[case::type_argument("abstract class Cmp implements java.util.Comparator<Foo.Node> {}")]
#[case::nested_parent("class Cmp extends Foo.Node {}")]
#[case::bound("class Cmp<T extends Foo> {}")]
#[case::component("record Cmp(Foo foo) {}")]
#[case::permitted("sealed interface Cmp permits Foo {}")]
#[ignore = "needs other languages"]
fn a_class_that_is_only_mentioned_is_no_parent(#[case] other: &str) {
    let parent = if other.contains("permits") { "implements Cmp" } else { "" };
    let source = format!("{other} final class Foo {parent} {{ static class Node {{}} {MAIN} }}");
    let parts = ["the answers are right", "before you paste it, rename the class Foo to Main\n"];
    fails(Trial::three().file("a.java", &source), &parts);
    passes(Trial::three().file("a.java", source.replace("Foo", "Main")), &[]);
}

/// The sum has 64 bits, but `d * (d + 1)` wraps before it is halved.
#[test]
#[ignore = "needs other languages"]
fn rooms_in_an_int_are_called_an_overflow() {
    let source = changed(MAZE_ON_BOJ, "long d = row + column", "int d = (int) (row + column)");
    let trial = Trial::whole(MAZE).case("limit-far-corner-46341");
    let report =
        fails(trial.file("a.java", source), &["hint: a 32-bit value has probably overflowed"]);
    assert_eq!(report.matches("hint: ").count(), 1, "{report}");
    passes(trial.solution(MAZE_ON_BOJ), &[]);
}
